import type { WithId } from "../../operations/steps.ts";
import { createActors } from "../../platform/actors.ts";
import { contentText } from "../../platform/content-language.ts";
import { type PendingFolder, pendingFolder } from "../../platform/folders.ts";
import { writeAll } from "../../platform/signatures.ts";
import type { Point } from "../../rules/galaxy/geometry.ts";
import { numberOf, type Room, roomIn } from "../../rules/sites/model.ts";
import { squaresIn } from "../../rules/sites/plan.ts";
import { upTo } from "../../rules/sites/shapes.ts";
import type { Members } from "../../rules/tables/encounters.ts";
import { enlist } from "../combat/foes.ts";
import { addGroups, type Group, groupsOfMembers } from "../tables/roster.ts";
import { readSite } from "./store.ts";

/** A site's foes, as hidden tokens on its scene or as copies for a fight with no map. */
/** A token needs an actor of the world. One from a pack keeps its id there, so every site shares one import of it. */
export function importsFor(groups: readonly Group[], folder: string): WithId<Actor.CreateData>[] {
  const packed = new Set(groups.flatMap(({ actor }) => (actor?.pack && !game.actors.has(actor.id ?? "") ? actor : [])));
  return [...packed].map((actor) => ({ ...game.actors.fromCompendium(actor), _id: actor.id ?? "", folder }));
}

/** `taken` are the corners of squares that are not free. A room that is too small stacks those who are left over. */
export async function tokensFor(
  room: Room,
  actors: readonly Actor.Implementation[],
  data: object,
  taken: readonly Point[] = [],
): Promise<TokenDocument.CreateData[]> {
  // The middle square has the room's pin.
  const [middle = room.centre, ...others] = squaresIn(room);
  const squares = [...others, middle].filter((square) => !taken.some(({ x, y }) => x === square.x && y === square.y));
  const tokens = actors.map(async (actor, index) => {
    const token = await actor.getTokenDocument({ ...(squares[index % squares.length] ?? middle), ...data });
    return token.toObject();
  });
  return Promise.all(tokens);
}

/** Each is numbered by its room, so that no two on the scene share a name. One who is alone goes by `name`, if it is given. */
export async function foeTokens(
  room: Room,
  groups: readonly Group[],
  { taken = [], first = 1, name = "" }: { taken?: readonly Point[]; first?: number; name?: string },
): Promise<TokenDocument.CreateData[]> {
  const actors = groups.flatMap(({ actor, count }) =>
    upTo(count).flatMap(() => game.actors.get(actor?.id ?? "") ?? []),
  );
  const tokens = await tokensFor(
    room,
    actors,
    { hidden: true, actorLink: false, flags: { plerion: { room: room.id } } },
    taken,
  );
  const nameAt = (index: number): string =>
    name && actors.length === 1 ? name : (actors[index]?.prototypeToken.name ?? "");
  return tokens.map((token, index) => ({ ...token, name: `${nameAt(index)} ${numberOf(room.id)}.${first + index}` }));
}

export function foesFolder(): PendingFolder {
  return pendingFolder("Actor", "site-foes", contentText("PLERION.Site.FoesFolder"));
}

export async function placeFoes(
  scene: Scene.Implementation,
  room: Room,
  members: Members,
): Promise<TokenDocument.Implementation[]> {
  const [groups, folder] = [await groupsOfMembers(members), foesFolder()];
  const imports = importsFor(groups, folder.id);
  if (imports.length > 0) await Promise.all([folder.make(), createActors(imports)]);
  const first = 1 + scene.tokens.filter((token) => token.getFlag("plerion", "room") === room.id).length;
  const data = await foeTokens(room, groups, { taken: scene.tokens.contents, first });
  return data.length > 0 ? scene.createEmbeddedDocuments("Token", data) : [];
}

export function waitingIn(scene: Scene.Implementation, room: string): TokenDocument.Implementation[] {
  return scene.tokens.filter((token) => token.hidden && token.getFlag("plerion", "room") === room);
}

/** A scene that nobody is playing on is not where the fight is. */
export function sceneInPlay(site: string): Scene.Implementation | undefined {
  const scene = game.scenes.get(site);
  return scene && (scene.active || canvas?.scene === scene) ? scene : undefined;
}

export async function showFoes(
  scene: Scene.Implementation,
  tokens: readonly TokenDocument.Implementation[],
): Promise<void> {
  await writeAll(
    tokens.map(({ id }) => ({ _id: id, hidden: false })),
    (data) => scene.updateEmbeddedDocuments("Token", data),
  );
  if (game.combat)
    await enlist(
      game.combat,
      tokens.flatMap(({ actor }) => actor ?? []),
    );
}

/** Adds an encounter to the fight: in its room if that is on the scene in play, and otherwise with no map. */
export async function bringIn(members: Members, site = "", room = ""): Promise<void> {
  const scene = sceneInPlay(site);
  const space = scene && roomIn(readSite(site), room);
  if (scene && space) await showFoes(scene, await placeFoes(scene, space, members));
  else await addGroups(await groupsOfMembers(members));
}
