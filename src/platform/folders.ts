/** The id of the folder with this key, which is made if the world has none. It is found under any name. */
export async function keyedFolder(type: "Actor" | "JournalEntry", key: string, name: string): Promise<string | null> {
  const known = game.folders.find((each) => each.type === type && each.getFlag("plerion", "key") === key);
  return (known ?? (await Folder.implementation.create({ name, type, flags: { plerion: { key } } })))?.id ?? null;
}
