import { allOf } from "../../common/queue.ts";
import { saved } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { sceneBackdrop } from "../../platform/version.ts";
import { chartOf, type ChartStar } from "../../rules/galaxy/chart.ts";
import { MAP, type Subsector } from "../../rules/galaxy/model.ts";
import { knownTo } from "../../rules/galaxy/survey.ts";
import { drawingsOf, type Drawn, FOOTER, scaled } from "./drawings.ts";
import { PALETTE } from "./palette.ts";
import { journalOf, sceneOf } from "./documents.ts";
import { idFrom, isStale, type Signature, signatureOf, withSignature, writeAll } from "../../platform/signatures.ts";

type Pin = NoteDocument.CreateData & { _id: string };

/** It sits across the star from its label. Core shows it only to those who may read its journal. */
function pinOf(id: string, { star, label, reach }: ChartStar): Pin {
  return {
    _id: idFrom("pin", star.id),
    entryId: journalOf(id, star.id)?.id ?? null,
    x: scaled(star.x),
    y: scaled(star.y + (label.y + label.height / 2 > star.y ? -1 : 1) * (reach + 7)),
    texture: { src: iconPath("ringed-planet") },
    iconSize: 56,
    global: true,
  };
}

function contentsOf(id: string, subsector: Subsector): { drawings: (Drawn & Signature)[]; notes: (Pin & Signature)[] } {
  const chart = chartOf(subsector);
  return {
    drawings: drawingsOf(chart, knownTo(subsector)).map((drawing) => withSignature(drawing)),
    notes: chart.stars.filter(({ star }) => journalOf(id, star.id)).map((star) => withSignature(pinOf(id, star))),
  };
}

export async function createScene(id: string, subsector: Subsector): Promise<void> {
  if (sceneOf(id)) return;
  const { name } = subsector;
  const scene = {
    ...withSignature({ _id: id, name }),
    ...sceneBackdrop(name, PALETTE.sky, "systems/plerion/globes/sky.svg"),
    ...contentsOf(id, subsector),
    width: scaled(MAP.width),
    height: scaled(MAP.height + FOOTER.height),
    padding: 0,
    grid: { type: CONST.GRID_TYPES.GRIDLESS },
    tokenVision: false,
    active: false,
  };
  await writeAll([scene], (data) => Scene.implementation.createDocuments(data, { keepId: true }));
}

interface Placed {
  id: string | null;
  flags: object;
}

function differences<T extends Signature & { _id: string }>(
  placed: readonly Placed[],
  wanted: T[],
): { missing: T[]; stale: T[]; spare: string[] } {
  const present = new Map(placed.map((each) => [each.id, each]));
  const ours = placed.filter((each) => signatureOf(each) !== undefined).flatMap(({ id }) => id ?? []);
  return {
    missing: wanted.filter(({ _id }) => !present.has(_id)),
    stale: wanted.filter((data) => isStale(present.get(data._id), data)),
    // A copy that the referee pasted has our flags, but a random id.
    spare: ours.filter((id) => /^[a-z\d]+X+$/.test(id) && !wanted.some(({ _id }) => _id === id)),
  };
}

/** The referee's own drawings, notes and tokens are left alone. */
export async function updateScene(id: string, subsector: Subsector): Promise<void> {
  const scene = sceneOf(id);
  if (!scene) return;
  const wanted = contentsOf(id, subsector);
  const drawings = differences(scene.drawings.contents, wanted.drawings);
  const notes = differences(scene.notes.contents, wanted.notes);
  await allOf([
    writeAll(drawings.spare, (ids) => scene.deleteEmbeddedDocuments("Drawing", ids)),
    writeAll(drawings.stale, (data) => scene.updateEmbeddedDocuments("Drawing", data)),
    writeAll(drawings.missing, (data) => scene.createEmbeddedDocuments("Drawing", data, { keepId: true })),
    writeAll(notes.spare, (ids) => scene.deleteEmbeddedDocuments("Note", ids)),
    writeAll(notes.stale, (data) => scene.updateEmbeddedDocuments("Note", data)),
    writeAll(notes.missing, (data) => scene.createEmbeddedDocuments("Note", data, { keepId: true })),
  ]);
  const named = withSignature({ _id: id, name: subsector.name });
  if (isStale(scene, named)) saved(await scene.update({ name: named.name, flags: named.flags }));
}
