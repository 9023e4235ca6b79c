/** Every operation of the relay, on the saved world: who may not ask, what is malformed, and what comes twice. */
import { readFileSync } from "node:fs";
import { OPERATIONS } from "../../src/registry.ts";
import { filesIn } from "../../tools/build/files.ts";
import { savedExtras } from "../worlds/extras.ts";
import { countWrites, savedWorld, usingWorld } from "./support/saved-world.ts";
import type { Seat } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, type Table, test } from "./support/table.ts";
import { KARS, MARA, NOKTI, relay, sourceOf, update } from "./support/world.ts";

const world = savedWorld();
const actor = (name: string) => world.actors.find((each) => each.name === name);
const uuid = (name: string): string => `Actor.${actor(name)._id}`;
const item = (owner: string, name: string) => actor(owner).items.find((each) => each.name === name);
const itemUuid = (owner: string, name: string): string => `${uuid(owner)}.Item.${item(owner, name)._id}`;
const card = (type: string) => world.messages.findLast((message) => message.type === type);
const worldItem = (name: string): string => `Item.${world.items.find((each) => each.name === name)._id}`;

// Player 2 is the outsider: they own nothing, and the ship is not the crew's. Player 1 has Mara and Nokti.
const [one, two] = ["Player 1", "Player 2"].map((name) => world.users.find((user) => user.name === name)._id);
for (const name of [NOKTI, KARS]) actor(name).ownership = { default: 1, [one]: 3 };
actor(SHIP).system.ours = false;
Object.assign(actor(KARS), { effects: [{ _id: "critical00000000", name: "Critical", statuses: ["critical"] }] });
world.users.find(({ _id }) => _id === two).character = null;

const mending = { _id: "scar000000000000", name: "Broken limb", type: "scar", system: { formatVersion: 1, row: 4 } };
actor(MARA).items.push(mending);

const { location, state } = actor(SHIP).system;
const [ship, mara] = [uuid(SHIP), uuid(MARA)];
const at = { ship, subsector: location.subsector };
const attack = card("attack");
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

interface Case {
  /** Who may ask. The request must then change the world, which shows that it is otherwise sound. */
  by: "player" | "referee";
  request: object;
  /** What the outsider is told. */
  outsider: string;
  /** What Player 1 may not make of it, and what they are told. */
  abuses?: [change: object, refusal: string][];
}

const id = "request000000000";
const own = (request: object, ...abuses: Case["abuses"]): Case => ({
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
const CASES: Record<string, Case> = {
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
    { id, from: mara, to: [uuid(NOKTI)], credits: 5 },
    [{ from: null }, "RefereeOnly"],
    [{ credits: -5 }, "BadRequest"],
  ),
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
  shipJob: referee({ ship, job: state.jobs[0].id, terms: { hours: 0, cost: 10 } }),
  undoTrade: own({ id, row: sale, overload: false }),
  trade: own({ id, ...at, world: "s2h1", good: "ores", quantity: -1, overload: false }, [
    { world: "s1h1" },
    "Market.Elsewhere",
  ]),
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
};

/** Not a request at all, and the request with each of its fields of the wrong kind in turn. */
function malformed(request: object): unknown[] {
  return [null, ...Object.keys(request).map((key) => ({ ...request, [key]: [[key]] }))];
}

const answered = (seat: Seat) => seat.run(() => game.user.getFlag("plerion", "answered"));

/** The names in the calls of `registerOperation` in these files. */
function registeredIn(isWanted: (file: string) => boolean): Set<string> {
  const sources = filesIn("src")
    .filter(isWanted)
    .map((file) => readFileSync(`src/${file}`, "utf8"));
  return new Set(Array.from(sources.join().matchAll(/\bregisterOperation\(\s*([^,]+),/g), ([, name]) => name));
}

async function sitDown(table: Table) {
  const [gm, player, outsider] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  // Nobody looks, and painting after each of some hundreds of requests would take most of the time.
  for (const seat of table.seats) await seat.run(() => void (document.body.style.display = "none"));
  await table.settle();
  return { gm, player, outsider, writes: await countWrites(gm) };
}

/** A module's refusal bears a whole language key, of which this keeps the last word. */
async function told(...given: Parameters<typeof relay>): Promise<string | null> {
  return (await relay(...given))?.replace(/^\/.*\./, "") ?? null;
}

async function check({ gm, player, outsider, writes }: Awaited<ReturnType<typeof sitDown>>, name: string, row: Case) {
  const { by, request, abuses = [] } = row;
  const asker = by === "player" ? player : gm;
  const before = await writes();
  expect(await told(outsider, name, request), `${name} by an outsider`).toBe(row.outsider);
  for (const [change, refusal] of abuses)
    expect(await told(player, name, { ...request, ...change }), `${name} with ${JSON.stringify(change)}`).toBe(refusal);
  for (const bad of malformed(request))
    expect(await told(asker, name, bad), `${name}: ${JSON.stringify(bad)}`).toBe("BadRequest");
  const last = await answered(asker);
  for (const used of [last, last - 1])
    expect(await told(asker, name, request, { id: used }), `${name} again`).toBe("BadRequest");
  expect(await writes(), `${name} when refused`).toBe(before);

  expect(await told(asker, name, request), name).toBeNull();
  await gm.table.settle();
  expect(await writes(), name).toBeGreaterThan(before);
}

test.use({ tableOptions: ({ generation: _generation }, use) => usingWorld(world, (folder) => use({ world: folder })) });

test("every operation refuses the wrong user, a malformed request and a replay, and changes nothing then", async ({
  table,
}) => {
  test.slow();
  expect(Object.keys(CASES).sort(), "Each operation needs a row").toEqual(Object.keys(OPERATIONS).sort());

  const seats = await sitDown(table);
  const { gm, player, outsider, writes } = seats;
  const miner = await gm.run(() => canvas.scene.tokens.getName("Miner (1)").actor.uuid);

  for (const [number, [name, row]] of Object.entries(CASES).entries()) {
    const { request: given, abuses = [] } = row;
    const request =
      "id" in given && given.id === id ? { ...given, id: `request${String(number).padStart(9, "0")}` } : given;
    const aimed: Case["abuses"] = abuses.map(([change, refusal]) => [
      { ...change, ...(change.to === "miner" && { to: miner }) },
      refusal,
    ]);
    await check(seats, name, { ...row, request, abuses: aimed });
  }

  // A query can come from anyone, so pointing at another user's last request must not run it again.
  const payment = { ...CASES.pay.request, id: "again00000000000" };
  const before = await writes();
  const point = (pointer: unknown) =>
    outsider.run(async (data) => (await game.users.activeGM.query("plerion.relay", data)).refused?.key, pointer);
  const last = await answered(player);
  for (const pointer of [{ user: one, id: last }, { user: one, id: last + 1 }, { user: "nobody", id: 1 }, {}, "text"])
    expect(await point(pointer)).toBe("BadRequest");
  expect(await relay(player, "nothing", {})).toBe("BadRequest");
  expect([await relay(outsider, "ping", null), await relay(outsider, "ping", {})]).toEqual([null, "BadRequest"]);
  for (const envelope of [{ audience: ["nobody"] }, { id: "text" }, { id: 1e300 }])
    expect(await relay(player, "pay", payment, envelope)).toBe("BadRequest");
  expect(await writes()).toBe(before);

  // A player can write any card, and can learn the id of a whispered one.
  const [forged, whispered] = await Promise.all(
    [player, gm].map((seat) =>
      seat.run(
        async ([{ type, system }, victim]) => {
          const targets = [{ ...system.targets[0], id: "forged", actor: victim, token: null }];
          const whisper = game.user.isGM ? [game.user.id] : [];
          return (await ChatMessage.create({ type, whisper, system: { ...system, targets } })).id;
        },
        [attack, uuid("Combat Robot")],
      ),
    ),
  );
  const apply = { ...CASES.settle.request, card: forged, targets: [{ id: "forged", revision: 0, rolls: [] }] };
  expect(await relay(player, "settle", apply)).toBe("NotYours");
  expect(await relay(player, "editAttack", { ...CASES.editAttack.request, card: whispered })).toBe("NotYours");

  // Knowing what a robot is, is not knowing of a hidden one.
  const lurker = await gm.run(async () => {
    await game.actors.getName("Combat Robot").update({ "ownership.default": 1 });
    return (await canvas.scene.tokens.getName("Combat Robot (1)").update({ hidden: true })).actor.uuid;
  });
  await player.run(
    ([id, actor]) => {
      const card = game.messages.get(id);
      return card.update({ "system.targets": [{ ...card.toObject().system.targets[0], actor }] }).then(Boolean);
    },
    [forged, lurker],
  );
  expect(await relay(player, "settle", apply)).toBe("NotYours");
});

test.describe("the add-on", () => {
  const extras = savedExtras();
  const named = (name: string) => extras.actors.find((each) => each.name === name);
  const [scene] = extras.scenes;
  const token = (name: string) => scene.tokens.find((each) => each.name === name);
  const tokenUuid = (name: string): string => `Scene.${scene._id}.Token.${token(name)._id}`;
  const onMap = (name: string): string => `${tokenUuid(name)}.Actor.${token(name).actorId}`;
  const [hero, nokti, wolf] = [MARA, NOKTI, "Wolf"].map((name) => `Actor.${named(name)._id}`);

  // Player 1 has Mara and Wren. The players know what ogres and drones are, but not of the hidden ones.
  for (const name of ["Ogre", "Hiver, Drone"]) named(name).ownership = { default: 1 };
  token("Hiver, Drone (2)").hidden = true;
  extras.settings.push({ _id: "playersCreate000", key: "plerion.playersCreate", value: "false" });

  const wound = extras.messages.findLast(({ type }) => type === "attack");
  const hit = { card: wound._id, hit: wound.system.targets[0].id };
  const injury = { actor: onMap("Combat Robot (1)"), hit: hit.hit };
  const blow = extras.messages.findLast(({ type }) => type === "plerion-extras.blow");
  const aim = (victim: string) => ({ change: { do: "aim", aims: [{ actor: victim, token: "", name: "Foe" }] } });
  const [journal] = extras.journal;
  const page = `JournalEntry.${journal._id}.JournalEntryPage.${journal.pages[0]._id}`;
  const roll = { type: "roll", scene: 1, seat: "warrior", die: 4, idea: "", inClass: false, withLoot: false };
  const pair = [3, 3];

  const yours = (request: object, ...abuses: Case["abuses"]): Case => ({
    ...own(request, ...abuses),
    outsider: "NotYours",
  });
  const notFor = (refusal: string, request: object): Case => ({
    by: "referee",
    request,
    outsider: refusal,
    abuses: [[{}, refusal]],
  });

  /** A row for each check of rights, in an order in which each can be done. */
  const ROWS: Record<string, Case[]> = {
    injuries: [
      yours({ do: "roll", ...hit, dice: [5, 7, 2, 5] }, [{ dice: [5] }, "BadRequest"], [{ hit: "none" }, "Gone"]),
      yours({ do: "pick", ...hit, result: "core" }, [{ result: "loss" }, "BadRequest"]),
      notFor("NotOwner", { do: "save", ...injury, roll: 20, passed: false }),
    ],
    manoeuvres: [
      own(
        { do: "windup", id, actor: hero, other: nokti },
        [{ other: hero }, "BadRequest"],
        [{ other: onMap("Hiver, Drone (2)") }, "Gone"],
        [{ other: `Actor.${named("Combat Robot")._id}` }, "Gone"],
        [{ actor: "Compendium.no.such.Actor.one" }, "Gone"],
        [{ do: "pierce", ...hit }, "BadRequest"],
      ),
    ],
    blow: [
      yours({ card: blow._id, change: { do: "settle", target: blow.system.targets[0].id, seen: 0 } }),
      yours(
        { card: blow._id, ...aim(`Actor.${named("Ogre")._id}`) },
        [aim(wolf), "Gone"],
        [aim(onMap("Ogre B")), "Gone"],
        [aim(nokti), "Gone"],
        [{ change: { do: "burn" } }, "Spent"],
      ),
    ],
    adventurer: [
      notFor("NotYours", {
        id,
        name: "Brand",
        class: "custom",
        dice: { str: pair, dex: pair, con: pair, int: pair, wis: pair, cha: pair },
        hitDice: [4],
        skills: ["lore", "stealth"],
        abilities: ["hardy", "slay"],
        spirits: [],
        rerolls: 0,
      }),
    ],
    tpk: [
      {
        ...own({ do: "move", page, move: { ...roll, stowaway: true } }, [
          { move: { type: "hint", scene: 1, die: 1 } },
          "notAllowed",
        ]),
        outsider: "notAllowed",
      },
      notFor("notAllowed", { do: "create", seen: 1 }),
    ],
  };

  test.use({
    extras: true,
    tableOptions: ({ generation: _generation }, use) => usingWorld(extras, (folder) => use({ world: folder })),
  });

  test("refuses the same in its own operations, and trusts no card or flag that a player wrote", async ({ table }) => {
    expect(new Set([...Object.keys(ROWS), "migrate"].map((name) => `"${name}"`)), "Each operation needs a row").toEqual(
      registeredIn((file) => /^extras\/(?!shared\/)/.test(file)),
    );
    const seats = await sitDown(table);
    const { gm, player, outsider, writes } = seats;
    const ask = (seat: Seat, name: string, request: object) => told(seat, `module:plerion-extras.${name}`, request);
    for (const [name, rows] of Object.entries(ROWS))
      for (const row of rows) await check(seats, `module:plerion-extras.${name}`, row);
    expect(await gm.run((at) => fromUuidSync(at).system.moves.at(-1), page)).toEqual(roll);
    expect(await ask(player, "migrate", {})).toBe("NotYours");
    expect(await ask(outsider, "manoeuvres", { do: "pierce", ...hit, other: hero })).toBe("NotYours");

    // The referee hides the robot, and adds the hidden ogre to Wren's blow.
    await gm.run((at) => fromUuidSync(at).update({ hidden: true }).then(Boolean), tokenUuid("Combat Robot (1)"));
    const lurker = { actor: onMap("Ogre B"), token: tokenUuid("Ogre B"), name: "Ogre B" };
    expect(await ask(gm, "blow", { card: blow._id, change: { do: "aim", aims: [lurker] } })).toBeNull();
    const targetsOf = () => gm.run((card) => game.messages.get(card).toObject().system.targets, blow._id);
    const targets = await targetsOf();
    await ask(player, "blow", { card: blow._id, change: { do: "drop", target: targets.at(-1).id } });
    expect(await targetsOf()).toEqual(targets);

    const forge = ({ type, system }, changes: object[]) =>
      player.run((data) => ChatMessage.create(data).then((made) => made.id), {
        type,
        system: { ...system, targets: changes.map((change) => ({ ...system.targets[0], ...change })) },
      });
    const victims = [wolf, lurker.actor].map((victim) => ({ id: victim, actor: victim, token: "" }));
    const forgedBlow = await forge(blow, victims);
    const receipt = { ...wound.system.targets[0].receipt, id: "forged" };
    const forgedHit = await forge(wound, [{ id: "forged", token: null, receipt }]);
    await table.settle();
    const before = await writes();
    for (const victim of victims) {
      const change = { do: "settle", target: victim.id, seen: 0 };
      expect(await ask(player, "blow", { card: forgedBlow, change })).toBe("NotYours");
    }
    expect(await ask(player, "injuries", { do: "roll", card: forgedHit, hit: "forged", dice: [5, 7, 2, 5] })).toBe(
      "Gone",
    );
    expect(await ask(player, "tpk", { do: "undo", page, seen: 4 })).toBe("notAllowed");
    // The card of a shot that went through is named in its victim's flags.
    await gm.run(async (card) => (await game.plerion.toolkit()).undoDamage(card), wound._id);
    expect(await writes()).toBe(before);

    // A link that Mara's player made up, under the id of Nokti's inspiration.
    const [inspired] = named(NOKTI).flags["plerion-extras"].marks;
    await update(player, MARA, { "flags.plerion-extras.marks": [{ ...inspired, kind: "link", others: [nokti] }] });
    expect(await ask(player, "manoeuvres", { do: "end", id: inspired.id, actor: hero })).toBeNull();
    const marksOf = async (name: string) => (await sourceOf(gm, name)).flags["plerion-extras"].marks;
    expect([await marksOf(MARA), await marksOf(NOKTI)]).toEqual([[], [inspired]]);
  });
});
