/** Every operation of the relay, on the saved world: who may not ask, what is malformed, and what comes twice. */
import { readFileSync } from "node:fs";
import { OPERATIONS } from "../../src/registry-operations.ts";
import { filesIn } from "../../tools/build/files.ts";
import { savedExtras } from "../worlds/extras.ts";
import { attack, type Case, CASES, id, one, own, requestOf, uuid, world } from "./support/operations.ts";
import { countWrites, usingWorld } from "./support/saved-world.ts";
import type { Seat } from "./support/seat.ts";
import { expect, type Table, test } from "./support/table.ts";
import { MARA, NOKTI, relay, sourceOf, update } from "./support/world.ts";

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
  if (row.outsider) expect(await told(outsider, name, request), `${name} by an outsider`).toBe(row.outsider);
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

  for (const [name, row] of Object.entries(CASES)) {
    const [request, { abuses = [] }] = [requestOf(name), row];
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
    expect(new Set(Object.keys(ROWS).map((name) => `"${name}"`)), "Each operation needs a row").toEqual(
      registeredIn((file) => /^extras\/(?!shared\/)/.test(file)),
    );
    const seats = await sitDown(table);
    const { gm, player, outsider, writes } = seats;
    const ask = (seat: Seat, name: string, request: object) => told(seat, `module:plerion-extras.${name}`, request);
    for (const [name, rows] of Object.entries(ROWS))
      for (const row of rows) await check(seats, `module:plerion-extras.${name}`, row);
    expect(await gm.run((at) => fromUuidSync(at).system.moves.at(-1), page)).toEqual(roll);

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
