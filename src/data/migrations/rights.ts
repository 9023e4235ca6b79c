/** Format 1 could leak one actor's ownership to those made after it. Only the referee knows which rights were meant. */
import { byName } from "../../common/language.ts";
import { requireReferee, saved } from "../../common/refusal.ts";
import { actorModel, vehicleOf } from "../actors/models.ts";

export interface DoubtfulRights {
  actor: Actor.Implementation;
  foe: boolean;
  /** The players who own it. A foe may have none, and still be open to them all. */
  owners: User.Implementation[];
}

/** Other modules' actors are told apart by their tokens. An ally and the crew's ship are neither. */
function sideOf(actor: Actor.Implementation): "character" | "foe" | null {
  const { disposition, actorLink } = actor.prototypeToken;
  if (actor.type === "character") return "character";
  if (vehicleOf(actor)?.ours) return null;
  if (disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "foe";
  return actorLink && !actorModel(actor) ? "character" : null;
}

/** Players name the copies in a fight with no map as their targets, so those are meant to be Limited. */
function usualLevel(actor: Actor.Implementation): CONST.DOCUMENT_OWNERSHIP_LEVELS {
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return sideOf(actor) === "character" || actor.getFlag("plerion", "fought") !== undefined ? LIMITED : NONE;
}

/** The foes that players own or can all open, and the characters with several owners, in order of name. */
export function doubtfulRights(): DoubtfulRights[] {
  const doubts = game.actors.contents.flatMap((actor) => {
    const side = sideOf(actor);
    const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
    const open = (actor.ownership.default ?? 0) > usualLevel(actor);
    const doubtful = side === "foe" ? owners.length > 0 || open : side === "character" && owners.length > 1;
    return doubtful ? { actor, foe: side === "foe", owners } : [];
  });
  return doubts.sort((a, b) => byName(a.actor, b.actor));
}

/** Takes ownership from every player but `keeper`. Lesser rights that a player was given by name are kept. */
export async function mendRights(actor: Actor.Implementation, keeper?: User.Implementation): Promise<void> {
  requireReferee();
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const { default: level = usualLevel(actor), ...named } = actor.ownership;
  const kept = Object.entries(named).filter(([id, own]) => own !== OWNER || game.users.get(id)?.isGM);
  const ownership = {
    ...Object.fromEntries(kept),
    ...(keeper?.id && { [keeper.id]: OWNER }),
    default: keeper && level !== OWNER ? level : usualLevel(actor),
  };
  saved(await actor.update({ ownership }, { diff: false, recursive: false }));
}
