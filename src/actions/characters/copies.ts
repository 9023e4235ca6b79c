/** What a duplicate and a new name mean for an actor. */
import { actorByUuid } from "../../common/lookup.ts";
import { actorModel, characterOf, vehicleOf } from "../../data/actors/models.ts";
import { shipsSeating, withoutPlayers } from "../../data/actors/ships.ts";

/** For a new actor that was copied from one in this world: what is the original's alone. */
export function copyChanges(copy: Actor.Implementation): object {
  const { name, prototypeToken } = copy;
  const vehicle = vehicleOf(copy);
  // Nobody sits in two ships because one was copied.
  const doubled = vehicle?.crew.some(({ actor }) => {
    const member = actorByUuid(actor);
    return member && characterOf(member) && shipsSeating(member).length > 0;
  });
  const original = actorByUuid(copy._stats.duplicateSource);
  const follows = original && prototypeToken.name === original.name && name !== original.name;
  const system = {
    ...(vehicle && (original ?? doubled) && withoutPlayers(vehicle)),
    ...(original && actorModel(copy) && { receipts: [] }),
  };
  return { ...(follows && { prototypeToken: { name } }), ...(Object.keys(system).length > 0 && { system }) };
}

/** The new name for what went by an actor's old one, keeping the number that tells copies apart. Null if it had its own. */
function followed(name: string | null | undefined, from: string, to: string): string | null {
  const rest = name?.startsWith(from) ? name.slice(from.length) : null;
  return rest !== null && /^( \(\d+\)| \d+)?$/.test(rest) ? to + rest : null;
}

/** Placed tokens and the tracker's rows follow a new name, unless they were given their own. Only a referee may name a row. */
export async function followRename(actor: Actor.Implementation, from: string, renamer: boolean): Promise<void> {
  const ours = ({ actorId }: { actorId: string | null }): boolean => !actor.isToken && actorId === actor.id;
  const tokens = renamer ? game.scenes.contents.flatMap((scene) => scene.tokens.filter(ours)) : [];
  const rows = game.user.isActiveGM ? game.combats.contents.flatMap(({ combatants }) => combatants.filter(ours)) : [];
  await Promise.all([
    ...rows.map(async (row) => {
      // A row with no name of its own keeps the one that it was prepared with, unless it has been prepared again.
      const name = row.name !== actor.name && followed(row.name, from, actor.name);
      if (name) await row.update({ name });
    }),
    ...tokens.map(async (token) => {
      const name = followed(token.name, from, actor.name);
      if (name) await token.update({ name });
    }),
  ]);
}
