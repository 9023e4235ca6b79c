/** LevelDB makes these files again when it opens a pack, and its log holds times and local paths. */
export const LEVELDB_LITTER: readonly string[] = ["LOCK", "LOG", "LOG.old"];
