/** The documents that a self-check makes. */

/** The id of every document that a self-check makes begins with this. Nothing else records them. */
export const CHECK_PREFIX = "plCheck";

/** What holds another comes after it. */
export function checkedCollections(): { contents: { id: string | null; delete: () => Promise<unknown> }[] }[] {
  return [game.messages, game.scenes, game.journal, game.folders, game.items, game.actors];
}
