/** What a new world on the practice table opens with: a crew, their ship, some foes, and a scene where they meet. */
import { SIGHT, UPRIGHT } from "../src/common/token-defaults.ts";
import { FORMAT_VERSION } from "../src/data/format.ts";
import { type PackDocument, type SeedData, type SeedTools, USER_IDS } from "./practice/seed-api.ts";

type Player = "player1" | "player2";
type Square = [column: number, row: number];

interface Carried {
  key: string;
  location?: "hands" | "body";
  /** The key of another carried item. */
  fittedTo?: string;
}

interface Member {
  name: string;
  player?: Player;
  portrait: string;
  scores: { hp: number; str: number; dex: number; wil: number };
  details: {
    age: number;
    credits: number;
    description: string;
    assistant?: boolean;
    wage?: number;
    traits: Record<string, string>;
  };
  kit: Carried[];
  square: Square;
}

interface SeededActor {
  _id: string;
  name: string;
  prototypeToken: object;
  [field: string]: unknown;
}

const CREW: Member[] = [
  {
    name: "Mara Koytovski",
    player: "player1",
    portrait: "human-3",
    scores: { hp: 5, str: 12, dex: 13, wil: 9 },
    details: {
      age: 34,
      credits: 1100,
      description: "<p>A pilot in a worn flight jacket, with one eye that glints in the dark.</p>",
      traits: {
        species: "Human",
        background: "Pilot",
        homeworld: "Space Station",
        talent: "Marksman",
        clothing: "Leather",
        virtue: "Loyal",
        vice: "Reckless",
        misfortune: "Demoted",
      },
    },
    // Free hands, no suit and five free slots, so that there is room to try things from the packs.
    kit: [
      { key: "boarding-blade" },
      { key: "rations" },
      { key: "personal-comms" },
      { key: "first-aid-kit" },
      { key: "flashlight" },
      { key: "eye-implant" },
    ],
    square: [3, 4],
  },
  {
    name: "Nokti Sloni",
    player: "player2",
    portrait: "amphibious-1",
    scores: { hp: 4, str: 9, dex: 11, wil: 14 },
    details: {
      age: 41,
      credits: 900,
      description: "<p>A soft-spoken trader, who seems to know what you are about to offer.</p>",
      traits: {
        species: "Amphibious",
        speciesAbility: "Regenerate",
        background: "Merchant",
        homeworld: "Water World",
        talent: "Insightful",
        clothing: "Glossy",
        virtue: "Curious",
        vice: "Greedy",
        misfortune: "Exiled",
      },
    },
    kit: [
      { key: "projectile-pistol", location: "hands" },
      { key: "silencer", fittedTo: "projectile-pistol" },
      { key: "ballistic-vest", location: "body" },
      { key: "frag-grenade" },
      { key: "rations" },
      { key: "personal-comms" },
      { key: "hand-scanner" },
      { key: "telepathy" },
    ],
    square: [2, 6],
  },
  {
    name: "Kars Greber",
    portrait: "transhuman-1",
    scores: { hp: 3, str: 11, dex: 10, wil: 8 },
    details: {
      age: 26,
      credits: 20,
      description: "<p>The crew's hired mechanic, who would rather have stayed on the ship.</p>",
      assistant: true,
      wage: 2,
      traits: {
        species: "Transhuman",
        background: "Technician",
        homeworld: "Asteroid",
        talent: "Tough",
        clothing: "Baggy",
        virtue: "Honest",
        vice: "Nervous",
        misfortune: "Defrauded",
      },
    },
    kit: [
      { key: "stun-baton", location: "hands" },
      { key: "ballistic-cloth-jacket", location: "body" },
      { key: "toolkit" },
      { key: "duct-tape" },
      { key: "rations" },
      { key: "personal-comms" },
    ],
    square: [2, 3],
  },
];

const FOES: { key: string; squares: Square[] }[] = [
  {
    key: "hiver-drone",
    squares: [
      [11, 2],
      [12, 7],
    ],
  },
  { key: "hiver-warrior", squares: [[13, 4]] },
  { key: "combat-robot", squares: [[14, 6]] },
];

const GRID_SIZE = 100;
const SORT_STEP = 1000;

// Foundry's CONST.DOCUMENT_OWNERSHIP_LEVELS, TOKEN_DISPOSITIONS and TOKEN_DISPLAY_MODES.
const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];
const FRIENDLY = 1;
const [SHOWN_ON_HOVER, SHOWN_TO_OWNER] = [30, 40];

/** A world copy of a pack entry. */
function copyOf(key: string, entries: readonly PackDocument[], _id: string): PackDocument {
  const entry = entries.find(({ system }) => system?.key === key);
  if (!entry) throw new Error(`The seed needs "${key}", which is in no pack.`);
  return { ...structuredClone(entry), _id, folder: null };
}

function itemsOf(kit: readonly Carried[], entries: readonly PackDocument[], newId: () => string): PackDocument[] {
  const copies = kit.map((carried) => ({ carried, item: copyOf(carried.key, entries, newId()) }));
  return copies.map(({ carried, item }, index) => {
    const host = copies.find((other) => other.carried.key === carried.fittedTo);
    const placement = { location: carried.location ?? "pack", fittedTo: host?.item._id ?? null };
    return { ...item, sort: (index + 1) * SORT_STEP, system: { ...item.system, ...placement } };
  });
}

function characterOf(
  member: Member,
  entries: readonly PackDocument[],
  newId: () => string,
  captainId: string,
): SeededActor {
  const { name, player, scores } = member;
  const img = `systems/plerion/portraits/${member.portrait}.svg`;
  const pool = (score: number): object => ({ value: score, max: score });
  return {
    _id: member === CREW[0] ? captainId : newId(),
    name,
    type: "character",
    img,
    ownership: { default: LIMITED, ...(player && { [USER_IDS[player]]: OWNER }) },
    system: {
      formatVersion: FORMAT_VERSION,
      ...member.details,
      employer: member.details.assistant ? `Actor.${captainId}` : null,
      hp: pool(scores.hp),
      abilities: { str: pool(scores.str), dex: pool(scores.dex), wil: pool(scores.wil) },
    },
    items: itemsOf(member.kit, entries, newId),
    prototypeToken: {
      name,
      texture: { src: img },
      ...UPRIGHT,
      sight: SIGHT,
      actorLink: true,
      disposition: FRIENDLY,
      displayName: SHOWN_ON_HOVER,
      displayBars: SHOWN_TO_OWNER,
      bar1: { attribute: "hp" },
      bar2: { attribute: "abilities.str" },
    },
  };
}

function shipOf(trader: PackDocument & { prototypeToken?: object }): SeededActor {
  const [name, img] = ["Second Wind", "systems/plerion/portraits/trader.svg"];
  return {
    ...trader,
    name,
    img,
    ownership: { default: OBSERVER },
    system: { ...trader.system, ours: true, credits: 50_000 },
    prototypeToken: {
      ...trader.prototypeToken,
      name,
      texture: { src: img },
      actorLink: true,
      appendNumber: false,
      disposition: FRIENDLY,
      sight: SIGHT,
    },
  };
}

function tokenOf(actor: SeededActor, [column, row]: Square, number: number): object {
  // Only a prototype has `appendNumber`.
  const { appendNumber, ...prototype }: { appendNumber?: boolean } = actor.prototypeToken;
  const name = appendNumber ? `${actor.name} (${number})` : actor.name;
  const flags = { plerion: { formatVersion: FORMAT_VERSION, tokenFormat: FORMAT_VERSION } };
  return { ...prototype, name, flags, actorId: actor._id, x: column * GRID_SIZE, y: row * GRID_SIZE };
}

export default async function seed({ pack, newId }: SeedTools): Promise<SeedData> {
  const entries = (await Promise.all(["equipment", "cybernetics", "talents"].map((name) => pack(name)))).flat();
  const bestiary = await pack("bestiary");
  const captainId = newId();
  const crew = CREW.map((member) => ({
    ...member,
    actor: characterOf(member, entries, newId, captainId),
    squares: [member.square],
  }));
  const foes = FOES.map(({ key, squares }) => ({
    actor: { prototypeToken: {}, ...copyOf(key, bestiary, newId()) },
    squares,
  }));
  const cast = [...crew, ...foes];
  const scene = {
    name: "Cargo Deck",
    active: true,
    width: 16 * GRID_SIZE,
    height: 10 * GRID_SIZE,
    padding: 0,
    tokenVision: false,
    grid: { type: 1, size: GRID_SIZE, distance: 1.5, units: "m" },
    tokens: cast.flatMap(({ actor, squares }) => squares.map((square, index) => tokenOf(actor, square, index + 1))),
  };
  return {
    actors: [...cast.map(({ actor }) => actor), shipOf(copyOf("trader", await pack("shipyard"), newId()))],
    scenes: [scene],
    users: Object.fromEntries(
      crew.flatMap(({ player, actor }) => (player ? [[player, { character: actor._id }]] : [])),
    ),
  };
}
