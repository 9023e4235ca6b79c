/** The pictures that the build draws: each face and ship in the crew's frame and in the foes', and each ship's outline. */
import type { Size } from "../../rules/ships/terms.ts";

const PORTRAITS = "systems/plerion/portraits/";
const SHIP_CLASSES = [
  "courier",
  "cruiser",
  "explorer",
  "freighter",
  "fighter",
  "miner",
  "passenger-cargo",
  "racer",
  "trader",
  "yacht",
];

export function portraitPath(name: string, foe = false): string {
  return `${PORTRAITS}${foe ? "foe/" : ""}${name}.svg`;
}

/** Null for a picture that is not one of these. */
export function portraitName(img: string | null | undefined): string | null {
  return img?.startsWith(PORTRAITS) ? (/([\w-]+)\.svg$/.exec(img)?.[1] ?? null) : null;
}

/** The update that puts an actor's picture in the frame of its new side. One that a user chose is left alone. */
export function framedFor(
  { img, prototypeToken }: Pick<Actor.Implementation, "img" | "prototypeToken">,
  ours: boolean,
): { img?: string; prototypeToken?: { texture: { src: string } } } {
  const name = portraitName(img);
  if (!name) return {};
  const src = portraitPath(name, !ours);
  return { img: src, ...(prototypeToken.texture.src === img && { prototypeToken: { texture: { src } } }) };
}

export function outlinePath({ key, size }: { key: string; size: Size }): string {
  return `systems/plerion/outlines/${SHIP_CLASSES.includes(key) ? key : `ship-${size}`}.svg`;
}

/** The colour of the player whose character this is. */
export function ringOf(actor: Actor.Implementation): string | null {
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const player = actor.type === "character" && (players.find(({ character }) => character === actor) ?? players[0]);
  return player ? String(player.color) : null;
}
