/** The saved world of the add-on's format 1, which `make-extras.ts` played. */
import { readFileSync } from "node:fs";
import type { WorldData } from "../../tools/practice/common/protocol.ts";

export function savedExtras(): WorldData {
  return JSON.parse(readFileSync("test/worlds/extras-1.json", "utf8")).documents;
}
