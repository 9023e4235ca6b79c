/** The way from any layer to code that is loaded on first use. `registry.ts` says where that code is. */
import { fetchOrAskToReload } from "../common/loading.ts";
import { requireReferee } from "../common/refusal.ts";
import type { MODULES, TOOLS } from "../registry.ts";

export type ToolName = keyof typeof TOOLS;
export type SidebarTab = "Actor" | "Item" | "RollTable" | "Journal" | "Scene";

/** One record feeds Home, the sidebar, the keybindings, `game.plerion.openTool` and the self-check. Its texts are under `PLERION.Tools`. */
export interface Tool {
  load: () => Promise<{ open: () => Promise<void> }>;
  sidebars: readonly SidebarTab[];
  referee?: boolean;
  /** It also gets a button among the sidebar's tabs, a scene control, and this key with Shift. The icon is Font Awesome's. */
  shortcut?: { key: string; icon: string };
}

type Loaders = typeof MODULES & { [Name in ToolName]: (typeof TOOLS)[Name]["load"] };
type Loaded = { [Name in keyof Loaders]: Awaited<ReturnType<Loaders[Name]>> };

let loaders: { [Name in keyof Loaded]?: () => Promise<Loaded[Name]> } = {};
export const tools = new Map<string, Tool>();

export function registerLazyCode(modules: typeof MODULES, records: Record<ToolName, Tool>): void {
  for (const [name, tool] of Object.entries(records)) tools.set(name, tool);
  loaders = { ...Object.fromEntries(Array.from(tools, ([name, tool]) => [name, tool.load])), ...modules };
}

/** Importing a module again still waits for a task, so the browser would paint between any two cards of a long log. */
const loaded: { [Name in keyof Loaded]?: Loaded[Name] } = {};

export async function load<Name extends keyof Loaded>(name: Name): Promise<Loaded[Name]> {
  const loader = loaders[name];
  if (!loader) throw new RangeError(`Nothing is registered as "${name}"`);
  const code = loaded[name] ?? (await fetchOrAskToReload(loader));
  loaded[name] = code;
  return code;
}

export async function openTool(name: ToolName | (string & {})): Promise<void> {
  const tool = tools.get(name);
  if (!tool) throw new RangeError(`The tool must be one of ${[...tools.keys()].join(", ")}`);
  if (tool.referee) requireReferee();
  await (await fetchOrAskToReload(tool.load)).open();
}

/** Loads the module that defines an operation or a kind of step, if it is one of ours. */
export async function loadDefinition(table: "OPERATIONS" | "STEP_KINDS", name: string): Promise<void> {
  const modules: Partial<Record<string, () => Promise<unknown>>> = (await load("registry-operations"))[table];
  const loader = Object.hasOwn(modules, name) && modules[name];
  if (loader) await fetchOrAskToReload(loader);
}
