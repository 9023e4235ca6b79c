/** What a world of format 1 gains: sight, upright tokens and summaries on its cards. */
import { savedExtras } from "../worlds/extras.ts";
import { countWrites, DRONE, savedWorld, usingWorld } from "./support/saved-world.ts";
import type { Seat } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { KARS, MARA, NOKTI, rightsTo, sourceOf } from "./support/world.ts";

const SEEING = [true, true, 30];
const BLIND = [true, false, 0];

/** By name: `lockRotation`, `sight.enabled` and `sight.range`. */
async function looks(seat: Seat) {
  await seat.table.settle();
  return seat.run(() => {
    const look = ({ lockRotation, sight }) => [lockRotation, sight.enabled, sight.range];
    const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.map((token) => [token.name, look(token)]));
    const prototypes = game.actors.map(({ name, prototypeToken }) => [name, look(prototypeToken)]);
    return { placed: Object.fromEntries(placed), prototypes: Object.fromEntries(prototypes) };
  });
}

test.describe("the system", () => {
  // Nokti's referee had set her sight by hand, and the robot was made after Player 1's character.
  const old = savedWorld();
  const actor = (name: string) => old.actors.find((each) => each.name === name);
  const deck = old.scenes.find(({ name }) => name === "Cargo Deck");
  actor(NOKTI).prototypeToken.sight = { enabled: true, range: 0 };
  deck.tokens.find(({ name }) => name === NOKTI).sight = { enabled: false, range: 6 };
  actor("Combat Robot").ownership = actor(MARA).ownership;
  test.use({ tableOptions: ({ generation: _generation }, use) => usingWorld(old, (world) => use({ world })) });

  test("migrates tokens that have core's defaults, once, and leaves rights to the referee @v13", async ({ table }) => {
    const player = await table.join("player1");
    const prototypes = {
      [MARA]: SEEING,
      [KARS]: SEEING,
      [SHIP]: SEEING,
      [NOKTI]: [true, true, 0],
      Miner: BLIND,
      "Combat Robot": BLIND,
    };
    // With no referee yet, `migrateData` has done the prototypes in memory.
    expect(await looks(player)).toMatchObject({ prototypes, placed: { [MARA]: [false, false, 0] } });
    const gm = await table.join("gm");
    expect((await gm.notices()).at(-1)).toMatch(/^Actors whose players’ rights may be wrong: 1\./);
    await player.reload();
    const placed = { [MARA]: SEEING, [KARS]: SEEING, [NOKTI]: [true, false, 6], [DRONE]: BLIND };
    expect(await looks(player)).toMatchObject({ prototypes, placed });
    expect([(await sourceOf(player, MARA)).system.formatVersion, await rightsTo(gm, "Combat Robot")]).toEqual([
      2,
      [3, 1],
    ]);
    expect(
      await player.run(() => game.messages.filter((each) => !each.content.includes("plerion-summary")).length),
    ).toBe(0);

    // What the referee switches off afterwards stays off.
    await gm.run(async (name) => {
      const off = { lockRotation: false, sight: { enabled: false, range: 0 } };
      await game.actors.getName(name).update({ prototypeToken: off });
      await game.scenes.getName("Cargo Deck").tokens.getName(name).update(off);
    }, MARA);
    await table.settle();
    const writes = await countWrites(player);
    await gm.reload();
    const off = { [MARA]: [false, false, 0] };
    expect([await looks(gm), await writes()]).toMatchObject([{ prototypes: off, placed: off }, 0]);

    // An old actor's token is right even if it is placed before the actor has been migrated, and old scenes follow.
    await gm.run(
      async ([data, token]) => {
        const made = await Actor.create({ ...data, name: "Copy" });
        const fresh = await made.getTokenDocument({ name: "Fresh" });
        await canvas.scene.createEmbeddedDocuments("Token", [fresh.toObject()]);
        await Scene.create({ name: "Old deck", tokens: [{ ...token, name: "Visitor" }] });
      },
      [actor(KARS), deck.tokens.find(({ name }) => name === KARS)],
    );
    expect(await looks(player)).toMatchObject({
      prototypes: { Copy: SEEING },
      placed: { Fresh: SEEING, Visitor: SEEING },
    });
  });
});

test.describe("the add-on", () => {
  const old = savedExtras();
  const wren = old.actors.find(({ name }) => name === "Wren");
  old.scenes[0].tokens.push({ _id: "wren000000000000", name: "Wren", actorId: wren._id, actorLink: true });
  test.use({
    extras: true,
    tableOptions: ({ generation: _generation }, use) => usingWorld(old, (world) => use({ world })),
  });

  test("migrates its adventurers' and denizens' tokens, once", async ({ table }) => {
    const [player, gm] = [await table.join("player1"), await table.join("gm")];
    expect(await looks(player)).toMatchObject({
      prototypes: { Wren: SEEING, Ogre: BLIND },
      placed: { Wren: SEEING, "Ogre A": BLIND },
    });
    await gm.run(() => canvas.scene.tokens.getName("Wren").update({ lockRotation: false }).then(Boolean));
    await table.settle();
    const writes = await countWrites(player);
    await gm.reload();
    await table.settle();
    expect(await writes()).toBe(0);
  });
});
