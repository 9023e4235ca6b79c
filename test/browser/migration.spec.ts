/** No released step changes `system` data, so the runner is tested with the two imagined ones of `next-release/`. */
import { countWrites, DRONE, MINER, savedWorld, usingWorld } from "./support/saved-world.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { usingVariant } from "./support/variant.ts";
import { KARS, MARA, NOKTI, sourceOf, stateOf, update } from "./support/world.ts";

const swaps = {
  "src/data/format.ts": "test/browser/next-release/format.ts",
  "src/data/migrations/steps.ts": "test/browser/next-release/steps.ts",
};

/** One actor that Foundry cannot load, one that a step throws on, and a token with credits of its own. */
const old = savedWorld();
const named = (name: string) => old.actors.find((actor) => actor.name === name);
old.actors.push({ ...named(NOKTI), _id: "corrupt000000000", name: "Corrupt", system: { hp: "none" } });
named(KARS).system.key = "cursed";
const deck = old.scenes.find(({ name }) => name === "Cargo Deck");
deck.tokens.find(({ name }) => name === DRONE).delta.system.credits = 7;

test.use({
  tableOptions: ({ generation: _generation }, use) =>
    usingWorld(old, (world) => usingVariant({ swaps }, (options) => use({ ...options, world }))),
});

test("a world migrates once, though its referee drops halfway; bad records are named and left", async ({ table }) => {
  test.slow();
  const player = await table.join("player1");
  await player.run(() => game.user.character.rest());
  expect(await player.notices()).toEqual([expect.stringContaining("A referee must open this world first")]);

  // The first to arrive loses the connection at the first world actor. The other takes over, and both come back.
  await table.context.addInitScript(() => {
    if (!location.search.includes("user=gm&") || sessionStorage.dropped) return;
    sessionStorage.dropped = true;
    globalThis.WebSocket = class extends WebSocket {
      override send(text: string) {
        super.send(text);
        if (text.includes('"type":"Actor","parentUuid":null')) this.close();
      }
    };
  });
  const gm = await table.join("gm", { latency: 200 });
  await expect(gm.page.getByRole("alert")).toContainText("The connection is lost");
  expect(await player.run(() => game.settings.get("plerion", "formatVersion"))).toBe(1);
  const [gm2] = await Promise.all([table.join("gm2", { latency: 200 }), gm.reloadMidway()]);
  await expect.poll(() => player.run(() => game.settings.get("plerion", "formatVersion")), { timeout: 30_000 }).toBe(3);

  const warnings = [...(await gm.notices()), ...(await gm2.notices())].filter((text) => text.includes("left as"));
  for (const name of ["Corrupt", KARS, `Flashlight (${MARA})`]) expect(warnings.join()).toContain(name);
  const credits = async (name: string) => (await stateOf(player, name)).credits;
  const stored = await player.run(() => ({
    actors: Object.fromEntries(game.actors.map((actor) => [actor.name, actor.toObject()])),
    corrupt: game.actors.getInvalid("corrupt000000000")._source.system,
    key: game.items.getName("Precursor Key").system.cost,
    cards: [...new Set(game.messages.map(({ system }) => system.formatVersion))],
    pages: game.journal.contents.flatMap(({ pages }) => pages.map((page) => page.toObject())),
  }));
  const page = (type: string) => stored.pages.find((each) => each.type === type).system;
  const item = (owner, name: string) => owner.items.find((each) => each.name === name).system;
  expect([MARA, NOKTI, SHIP].map((name) => stored.actors[name].system.credits)).toEqual([11_001, 9001, 456_251]);
  expect(item(stored.actors[MARA], "Boarding Blade")).toMatchObject({
    formatVersion: 3,
    cost: 10 * item(named(MARA), "Boarding Blade").cost,
  });
  expect(item(stored.actors[MARA], "Flashlight")).toMatchObject(item(named(MARA), "Flashlight"));
  expect(stored.actors[KARS]).toMatchObject(named(KARS));
  expect([stored.corrupt, stored.key, stored.cards]).toEqual([{ hp: "none" }, 50, [3]]);
  expect(Object.values(page("ledger").rows).map((row) => row.credits)).toEqual([-60_000, 16_250]);
  expect([Object.keys(page("markets").worlds), page("subsector").formatVersion]).toEqual([["s2h1"], 3]);

  // A token keeps what was its own, and still follows its base in the rest.
  const grenade = deck.tokens.find(({ name }) => name === DRONE).delta.items[0].system;
  expect(item(await sourceOf(player, DRONE), "Stun Grenade").cost).toBe(10 * grenade.cost);
  await update(gm, "Miner", { "system.credits": 5 });
  expect([await credits(DRONE), await stateOf(player, MINER)]).toMatchObject([71, { credits: 5, hp: 1 }]);

  // What comes later from format 1 migrates as it arrives, and a token made now is left alone.
  await gm.run(
    async ([file, scene]) => {
      await Actor.create({ ...file, name: "Copy" });
      await game.actors.getName(file.name).importFromJSON(JSON.stringify(file));
      const token = scene.tokens.find(({ delta }) => delta?.system?.credits);
      const { tokens } = await Scene.create({ name: "Old deck", tokens: [{ ...token, name: "Visitor" }] });
      const fresh = await tokens.contents[0].baseActor.getTokenDocument({ name: "Fresh" });
      const [made] = await canvas.scene.createEmbeddedDocuments("Token", [fresh.toObject()]);
      await made.actor.update({ "system.credits": 4 });
    },
    [named(NOKTI), deck],
  );
  expect(await Promise.all(["Copy", NOKTI, "Visitor", "Fresh"].map(credits))).toEqual([9001, 9001, 71, 4]);

  await gm2.leave();
  const writes = await countWrites(player);
  await gm.reload();
  await expect(gm.page.locator("#notifications")).toContainText(KARS);
  await table.settle();
  expect(await writes()).toBe(0);
  const expected = /Actor \[corrupt000000000\] is invalid|Plerion could not migrate Actor\./;
  table.problems.splice(0, Infinity, ...table.problems.filter((text) => !expected.test(text)));
});
