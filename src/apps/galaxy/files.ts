import { readTextFile } from "../../common/input-parsing.ts";
import { Refusal } from "../../common/refusal.ts";
import { parseSubsector, toPortable } from "../../formats/subsector.ts";
import { MAX_LINKS, type Subsector } from "../../rules/galaxy/model.ts";
import { mapSvg } from "./map-view.ts";

const MAX_MEGABYTES = 10;

function fileName(name: string, extension: string): string {
  return `${name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "plerion"}.${extension}`;
}

export function saveSvg(name: string, svg: string): void {
  foundry.utils.saveDataToFile(svg, "image/svg+xml", fileName(name, "svg"));
}

export async function exportSvg(subsector: Subsector): Promise<void> {
  saveSvg(subsector.name, await mapSvg(subsector));
}

export function exportJson(subsector: Subsector): void {
  const json = JSON.stringify(toPortable(subsector), null, 2);
  foundry.utils.saveDataToFile(json, "application/json", fileName(subsector.name, "json"));
}

export async function importJson(file: File): Promise<Subsector> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Refusal("SubsectorFileTooBig", { file: file.name, max: MAX_MEGABYTES });
  const result = parseSubsector(await readTextFile(file));
  if ("fault" in result)
    throw new Refusal(`SubsectorFile${result.fault}`, { file: file.name, path: result.path, max: MAX_LINKS });
  return result;
}
