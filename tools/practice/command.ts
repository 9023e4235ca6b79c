/** The command line of the practice table. See docs/practice-table.md. */
import { parseArgs } from "node:util";
import { StartError } from "./server/packages.ts";
import { startTable, type TableOptions } from "./server/table.ts";

export interface Defaults extends Partial<Pick<TableOptions, "system" | "seed">> {
  usage: string;
}

const OPTIONS = {
  port: { type: "string", default: "30000" },
  world: { type: "string", default: ".practice/world" },
  system: { type: "string" },
  module: { type: "string", multiple: true },
  seed: { type: "string" },
  empty: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

/** Undefined when only help was asked for. */
function readOptions(args: string[], { usage, ...defaults }: Defaults): TableOptions | undefined {
  try {
    const {
      help,
      port,
      system = defaults.system,
      module: modules,
      ...rest
    } = parseArgs({ args, options: OPTIONS }).values;
    if (help) return undefined;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes 0 to 65535, not "${port}".`);
    if (!system) throw new Error("--system must name the folder of a built system.");
    return { seed: defaults.seed, ...rest, port: Number(port), system, modules };
  } catch (error) {
    throw new StartError(`${(error as Error).message}\n${usage}`);
  }
}

async function run(options: TableOptions): Promise<void> {
  const table = await startTable(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => void table.close().then(() => process.exit()));
  }
  console.log(`The practice table is open at ${table.url}`);
  console.log(`Its world is saved in ${options.world}. Press Ctrl+C to stop.`);
}

export async function practiceCommand(args: string[], defaults: Defaults): Promise<void> {
  try {
    const options = readOptions(args, defaults);
    if (options) await run(options);
    else console.log(defaults.usage);
  } catch (error) {
    console.error(error instanceof StartError ? error.message : error);
    process.exitCode = 1;
  }
}
