/** A check's documents are told by their ids, so they can be found whenever it stopped. */
import { CHECK_PREFIX, checkedCollections } from "../../data/temporary.ts";
import { hash } from "../../rules/hash.ts";

/** The prefix has twelve characters, which is what a subsector hands down to the ids of its journals. */
function prefixOf({ id }: User.Implementation): string {
  return CHECK_PREFIX + (hash(id ?? "") >>> 0).toString(36).padStart(5, "0").slice(-5);
}

export function temporaryId(): string {
  return prefixOf(game.user) + foundry.utils.randomID(4);
}

/** This user's and, for the active referee, those of everyone who is not online and so cannot be running a check. */
export function leftovers(): ReturnType<typeof checkedCollections>[number]["contents"] {
  const others = game.users.filter((user) => user.active && !user.isSelf).map(prefixOf);
  const prefix = game.user.isActiveGM ? CHECK_PREFIX : prefixOf(game.user);
  return checkedCollections().flatMap(({ contents }) =>
    contents.filter(({ id }) => id?.startsWith(prefix) && !others.some((theirs) => id.startsWith(theirs))),
  );
}

/** A document that cannot be removed does not keep the others from going. */
export async function removeLeftovers(): Promise<void> {
  for (const document of leftovers()) await document.delete().catch(console.error);
}
