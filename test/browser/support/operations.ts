/** A request for every operation, and the saved world on which each can be done. */
import { readFileSync } from "node:fs";
import { hash } from "../../../src/rules/hash.ts";
import { rollSite } from "../../../src/rules/sites/site.ts";
import { english } from "../../rules/galaxy-support.ts";
import { savedWorld } from "./saved-world.ts";
import { SHIP } from "./ships.ts";
import { KARS, MARA, NOKTI } from "./world.ts";

export const world = savedWorld();
const actor = (name: string) => world.actors.find((each) => each.name === name);
export const uuid = (name: string): string => `Actor.${actor(name)._id}`;
const item = (owner: string, name: string) => actor(owner).items.find((each) => each.name === name);
const itemUuid = (owner: string, name: string): string => `${uuid(owner)}.Item.${item(owner, name)._id}`;
const card = (type: string) => world.messages.findLast((message) => message.type === type);
const worldItem = (name: string): string => `Item.${world.items.find((each) => each.name === name)._id}`;

// Player 2 is the outsider: they own nothing, and the ship is not the crew's. Player 1 has Mara and Nokti.
export const [one, two] = ["Player 1", "Player 2"].map((name) => world.users.find((user) => user.name === name)._id);
for (const name of [NOKTI, KARS]) actor(name).ownership = { default: 1, [one]: 3 };
actor(SHIP).system.ours = false;
Object.assign(actor(KARS), { effects: [{ _id: "critical00000000", name: "Critical", statuses: ["critical"] }] });
world.users.find(({ _id }) => _id === two).character = null;

const mending = { _id: "scar000000000000", name: "Broken limb", type: "scar", system: { formatVersion: 1, row: 4 } };
actor(MARA).items.push(mending);

const relics = {
  _id: "relics0000000000",
  name: "Relics",
  type: "cargo",
  system: { formatVersion: 1, unit: "each", quantity: 2, cost: 90 },
};
actor(SHIP).items.push(relics);
actor(SHIP).system.fuel += 10;
actor(SHIP).system.state.jobs.push({ id: "botched", what: "hp", amount: 0, hours: 30, cost: 10 });
const payment = "requestPayment00";

// Player 1's Ghost has died, with an assistant and a card of loot. A copy is left over from the fight.
const [ghost, aide, copy] = ["ghost00000000000", "aide000000000000", "copy000000000000"].map((_id) => `Actor.${_id}`);
const like = (name: string, at: string, fields: object, system = {}) => {
  const source = structuredClone(actor(name));
  return { ...source, _id: at.slice(6), effects: [], ...fields, system: { ...source.system, receipts: [], ...system } };
};
const effects = [{ _id: "dead000000000000", name: "Dead", statuses: ["dead"] }];
world.folders.push({
  _id: "foes000000000000",
  name: "In the fight",
  type: "Actor",
  flags: { plerion: { key: "foes" } },
});
world.actors.push(
  like(MARA, ghost, { name: "Ghost", effects }, { credits: 90 }),
  like(KARS, aide, { name: "Aide", items: [] }, { employer: ghost }),
  like("Combat Robot", copy, { name: "Robot 1", folder: "foes000000000000" }),
);
const loot = itemUuid("Ghost", "Flashlight");
const lines = [
  { key: "Loot.Title", offer: "take", subject: loot },
  { key: "Loot.Title", offer: "split", subject: ghost },
];
const author = world.users.find(({ role }) => role === 4)._id;
world.messages.push({
  ...card("report"),
  _id: "loot000000000000",
  author,
  system: { ...card("report").system, lines },
});

const { location } = actor(SHIP).system;
const [ship, mara] = [uuid(SHIP), uuid(MARA)];
const at = { ship, subsector: location.subsector };
export const attack = card("attack");
const [{ id: target, actor: warrior }] = attack.system.targets;
const [sale] = Object.keys(
  world.journal.flatMap(({ pages }) => pages).find(({ type }) => type === "ledger").system.rows,
).slice(-1);
const arrows = /^equipment\/arrows (\w+)$/m.exec(readFileSync("test/content/shipped-ids.txt", "utf8"))[1];
const entry = (text: string, link: string | null = null) => ({ text, key: "", number: 0, link, results: [] });
const draft = { firstName: entry("Ada"), hp: { ...entry(""), number: 3 } };
const join = {
  id: "j",
  attacker: { actor: uuid(NOKTI), token: null },
  weapon: null,
  stance: "normal",
  clumsyRoll: null,
};
const scores = { hp: 4, armor: 1, int: 10, eng: 10, sys: 10 };

// A site of one room, an event's card, and a second world in the third system.
const site = "site000000000000";
const {
  rooms: [room],
  ...outline
} = rollSite({ seed: "a", rooms: 1 }, { tables: english, own: [] });
const find = { text: "Coins", item: "", count: 1, credits: 90, state: "hidden" };
const rooms = { r1: { ...room, find, occupants: { ...room.occupants, members: [{ who: "thief", count: 1 }] } } };
const sitePage = {
  _id: "page000000000000",
  name: "Plan",
  type: "site",
  system: { formatVersion: 2, site: outline, rooms },
};
world.journal.push({ _id: site, name: outline.name, pages: [sitePage] });
const inRoom = { site, room: "r1" };
const event = {
  card: "event00000000000",
  name: "Leak",
  outcome: { kind: "fuel", amount: -1 },
  ship,
  site: "",
  room: "",
};
const leak = { key: "Event.fuel", words: { amount: "-1" }, offer: "apply", subject: JSON.stringify(event) };
world.messages.push({
  ...card("report"),
  _id: event.card,
  author,
  system: { ...card("report").system, lines: [leak] },
});
const { bodies } = world.journal.flatMap(({ pages }) => pages).find(({ type }) => type === "subsector").system.stars.s3;
const port = bodies.find(({ inhabited }) => inhabited);
bodies.push({ ...port, id: "s3h9", number: 9, name: "Far Port" });
const start = "start00000000000";
const debt = `${(hash("debt") >>> 0).toString(36).padStart(7, "0")}${start.slice(7)}`;
const stay = {
  lifestyle: null,
  care: true,
  repairs: false,
  credit: false,
  fuel: 0,
  restock: false,
  seed: "stay000000000000",
};

export interface Case {
  /** Who may ask. The request must then change the world, which shows that it is otherwise sound. */
  by: "player" | "referee";
  request: object;
  /** What the outsider is told. Null if anyone may ask. */
  outsider: string | null;
  /** It makes documents directly, and the tests of sites and campaigns try its failures. */
  planless?: boolean;
  /** What Player 1 may not make of it, and what they are told. */
  abuses?: [change: object, refusal: string][];
}

export const id = "request000000000";
export const own = (request: object, ...abuses: Case["abuses"]): Case => ({
  by: "player",
  request,
  outsider: "NotOwner",
  abuses,
});
const referee = (request: object): Case => ({
  by: "referee",
  request,
  outsider: "RefereeOnly",
  abuses: [[{}, "RefereeOnly"]],
});

/** In an order in which each can be done. */
export const CASES: Record<string, Case> = {
  editAttack: own({ card: attack._id, edit: { kind: "join", order: join }, dice: {} }, [
    { edit: { kind: "modify", strike: attack.system.strikes[0].id, modifier: 9 } },
    "NotYours",
  ]),
  settle: {
    ...own({ card: attack._id, step: "apply", targets: [{ id: target, revision: 0, rolls: [] }], dice: {} }),
    outsider: "NotYours",
  },
  straySave: own({ actor: uuid(KARS), id: actor(KARS).system.receipts[0].id, rolls: [1] }, [
    { rolls: [] },
    "BadRequest",
  ]),
  answerSave: {
    ...own(
      { card: card("groupSave")._id, answers: [{ actor: mara, results: [3] }], leader: false },
      [{ answers: [{ actor: warrior, results: [3] }] }, "BadRequest"],
      [{ leader: true }, "BadRequest"],
    ),
    outsider: "NotYours",
  },
  createSpacer: own(
    { id, kind: "assistant", draft, archetype: null, employer: mara, rerolls: {} },
    [{ kind: "npc" }, "RefereeOnly"],
    [{ draft: { ...draft, gear: entry("Key", worldItem("Precursor Key")) } }, "Gone"],
  ),
  subsector: referee({ id: at.subsector, seed: "a", edit: { do: "rename", name: "Marches" } }),
  scar: own({ actor: mara, id, row: 2, results: [6] }, [{ results: [7] }, "BadRequest"]),
  recoverScar: own({ actor: mara, id: mending._id, results: [1, 1] }, [{ results: [1] }, "BadRequest"]),
  implant: own({ id, item: itemUuid(MARA, "Eye Implant"), action: "freeService", days: 1 }),
  undoArtifact: own({ card: card("item")._id }),
  artifact: own({ id, item: itemUuid(NOKTI, "Infinity Sphere"), stance: "normal", results: [1] }, [
    { results: [] },
    "BadRequest",
  ]),
  stabilise: own({ actor: uuid(KARS) }),
  eat: own({ item: itemUuid(MARA, "Rations") }),
  rest: own(
    { id, actors: [mara], rest: "night", from: null },
    [{ from: 0 }, "RefereeOnly"],
    [{ actors: [mara, warrior] }, "NotOwner"],
  ),
  handOver: own(
    { id, item: itemUuid(MARA, "Flashlight"), to: uuid(NOKTI), count: 1 },
    [{ to: uuid("Combat Robot") }, "Unseen"],
    [{ to: "miner", overload: true }, "NotOwner"],
  ),
  buy: own({ id, actor: mara, source: `Compendium.plerion.equipment.Item.${arrows}`, bundles: 1 }, [
    { source: worldItem("Precursor Key") },
    "Gone",
  ]),
  pay: own(
    { id: payment, from: mara, to: [uuid(NOKTI)], credits: 5 },
    [{ from: null }, "RefereeOnly"],
    [{ credits: -5 }, "BadRequest"],
  ),
  undo: { ...own({ card: payment }), outsider: "NotYours" },
  checkout: own(
    { id, actor: uuid(NOKTI), basket: [{ source: `Compendium.plerion.equipment.Item.${arrows}`, bundles: 1 }] },
    [{ seen: 1 }, "Changed"],
  ),
  sell: own({ id, item: itemUuid(NOKTI, "Projectile Pistol"), count: 1 }, [{ count: 2 }, "NotThatMany"]),
  takeLoot: own({ id, item: loot, to: uuid("Aide") }, [{ item: itemUuid("Combat Robot", "Rifled Arm") }, "NotLoot"]),
  splitLoot: { ...own({ id, from: ghost }, [{ from: ship }, "NotLoot"]), outsider: "NobodyChosen" },
  clearAway: referee({ actors: copy }),
  promote: own({ dead: ghost, heir: aide }, [{ heir: uuid(KARS) }, "Gone"]),
  shipOrder: own(
    {
      id,
      ship,
      order: { action: "plot", seat: "pilot", by: mara, target: null, subject: null, called: null, rounds: 1 },
      overrule: false,
      results: [],
      dice: {},
    },
    [{ ship: uuid("Miner") }, "NotOwner"],
  ),
  berth: own({ ship, change: { kind: "sit", seat: "comms", actor: mara } }, [
    { change: { kind: "sit", seat: "comms", actor: warrior } },
    "NotOwner",
  ]),
  refuel: own({ id, ship, amount: 1, hours: 1, overload: false }),
  undoTrade: own({ id, row: sale, overload: false }),
  trade: own({ id, ...at, world: "s2h1", good: "ores", quantity: -1, overload: false }, [
    { world: "s1h1" },
    "Market.Elsewhere",
  ]),
  sellCargo: own({ id, ...at, world: "s2h1", item: relics._id, quantity: 1 }, [{ quantity: 9 }, "NotThatMany"]),
  stock: referee({ ...at, world: "s2h1", good: "fuel", stock: 7 }),
  jump: own({ id, ...at, from: "s2", to: "s1", wormholes: false, known: true }),
  placeShip: referee({ ...at, star: "s3" }),
  buildShip: {
    ...referee({
      id,
      refit: null,
      charge: true,
      ours: false,
      name: "Kite",
      img: null,
      size: "small",
      scores,
      parts: [],
    }),
    abuses: [
      [{}, "RefereeOnly"],
      [{ refit: ship }, "NotOwner"],
    ],
  },
  upkeep: referee({ at: 0, endDay: true, rations: true, charges: true, sleep: false }),
  passDays: referee({ id, days: 2 }),
  shipJob: referee({ ship, job: "botched", terms: { hours: 30, cost: 10 } }),
  setDate: referee({ at: 4 * 86_400 }),
  site: {
    ...referee({ id: site, seed: "a", edit: { do: "setRoom", room: "r1", field: "look", text: "Dust." } }),
    planless: true,
  },
  enterRoom: referee(inRoom),
  meetOccupants: { ...referee(inRoom), planless: true },
  offerFind: referee({ ...inRoom, id }),
  takeFind: {
    ...own({ id, subject: `JournalEntry.${site} r1 ${hash(" 1 90")}`, to: null }, [
      { subject: `JournalEntry.${site} r1 1` },
      "LootGone",
    ]),
    outsider: "NobodyChosen",
  },
  event: referee({ id, event }),
  startCampaign: {
    ...referee({ id: start, seed: "a", rerolls: {}, parts: ["debt", "firstJob"], adventure: true }),
    planless: true,
  },
  record: referee({ kind: "jobs", id: "plerionStarterJb", set: { fee: 900 } }),
  job: {
    ...own(
      { id, job: "plerionStarterJb", do: "take" },
      [{ do: "done" }, "RefereeOnly"],
      [{ do: "split" }, "JobGone"],
      [{ seen: 1 }, "Changed"],
    ),
    outsider: "NotOfCrew",
  },
  repay: own({ id, debt, from: mara, credits: 5 }, [{ credits: 10 ** 9 }, "MoreThanOwed"]),
  borrow: referee({ id, ship, creditor: "A bank", faction: "", credits: 500, instalment: 5 }),
  bookEntry: own({ id, ship, credits: -5, note: "Paint" }, [{ credits: 5 }, "RefereeOnly"]),
  news: referee({ faction: "plerionStarterFa", clock: 0, accept: true }),
  logLine: { ...own({ id, text: "We lived." }, [{ secret: true }, "RefereeOnly"]), outsider: null },
  oracle: {
    ...own({ id, question: "Is it?", likelihood: 0, roll: 70 }, [{ likelihood: 4 }, "BadRequest"]),
    outsider: null,
  },
  soloPrompt: referee({ id, kind: "spark" }),
  recap: { ...referee({ id }), planless: true },
  portStay: referee({ ...stay, at: 4.25 * 86_400, days: 1, activities: { [mara]: { kind: "work", subject: "" } } }),
  cross: own({ id, ship, from: port.id, to: "s3h9" }, [{ to: "s1h1" }, "Travel.moved"]),
};

/** The request of a row, under an id of its own. */
export function requestOf(name: string): object {
  const { request } = CASES[name];
  const number = String(Object.keys(CASES).indexOf(name)).padStart(9, "0");
  return "id" in request && request.id === id ? { ...request, id: `request${number}` } : request;
}
