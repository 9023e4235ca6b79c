export interface PendingFolder {
  id: string;
  /** Gives the folder if it had to be made. */
  make: () => Promise<Folder.Implementation | undefined>;
}

/** The folder with this key, under any name. Its id is known at once, so it can be made side by side with what goes in it. */
export function pendingFolder(type: "Actor" | "JournalEntry", key: string, name: string): PendingFolder {
  const known = game.folders.find((each) => each.type === type && each.getFlag("plerion", "key") === key);
  const id = known?.id ?? foundry.utils.randomID();
  const data = { _id: id, name, type, flags: { plerion: { key } } };
  return {
    id,
    make: async () => (game.folders.has(id) ? undefined : Folder.implementation.create(data, { keepId: true })),
  };
}

/** The id of that folder, which is made if the world has none. */
export async function keyedFolder(type: "Actor" | "JournalEntry", key: string, name: string): Promise<string | null> {
  const { id, make } = pendingFolder(type, key, name);
  await make();
  return game.folders.has(id) ? id : null;
}
