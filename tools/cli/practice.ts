import path from "node:path";
import { practiceCommand } from "../practice/command.ts";
import seed from "../demo.ts";
import { EXTRAS, SYSTEM } from "../build/packages.ts";
import { DIST } from "./places.ts";

/** The practice table, with this package's system and its ready crew. */
export function practice(args: string[], usage: string): Promise<void> {
  const expanded = args.flatMap((arg) => (arg === "--extras" ? ["--module", path.join(DIST, EXTRAS.id)] : [arg]));
  return practiceCommand(expanded, { usage, system: path.join(DIST, SYSTEM.id), seed });
}
