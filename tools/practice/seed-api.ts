/** What a `--seed` module is given and gives back. */

/** The four users of every world, by the name used in `?user=`. */
export const USER_IDS = {
  gm: "userReferee00001",
  gm2: "userReferee00002",
  player1: "userPlayer000001",
  player2: "userPlayer000002",
} as const;

export type UserKey = keyof typeof USER_IDS;

export interface PackDocument {
  _id: string;
  name: string;
  type?: string;
  system?: Record<string, unknown>;
  [field: string]: unknown;
}

export interface SeedTools {
  /** Copies of a pack's documents, embedded ones inline. Takes `name` or `package.name`. */
  pack: (name: string) => Promise<PackDocument[]>;
  newId: () => string;
}

/** Plain document data. Ids and default values may be left out. */
export interface SeedData {
  actors?: object[];
  items?: object[];
  scenes?: object[];
  journal?: object[];
  tables?: object[];
  messages?: object[];
  folders?: object[];
  macros?: object[];
  settings?: object[];
  users?: Partial<Record<UserKey, object>>;
}

export type Seed = (tools: SeedTools) => SeedData | Promise<SeedData>;
