import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { createActor, createSpacer, KARS, MARA, rightsTo, update } from "./support/world.ts";

test.use({ extras: true });

test("making an actor changes no later actor's rights", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const make = async (name: string, type: string) => {
    await gm.run((data) => Actor.create(data).then(Boolean), { name, type });
    return rightsTo(gm, name);
  };
  expect(await rightsTo(gm, await createSpacer(player, "Ada"))).toEqual([3, 1]);
  await createActor(gm, "Beast", "creature");
  expect(await rightsTo(gm, "Beast")).toEqual([0, 0]);
  await gm.run(async () => {
    const [entry] = await game.packs.get("plerion.bestiary").getDocuments();
    await game.plerion.addToFight(entry);
  });
  expect(await make("after a fight", "creature")).toEqual([0, 0]);
  for (const [type, level] of Object.entries({ character: 1, starship: 2, "plerion-extras.adventurer": 1 })) {
    expect(await make(type, type), type).toEqual([level, level]);
    expect(await make(`after ${type}`, "creature"), type).toEqual([0, 0]);
  }
});

test("documents made together are told apart, in whatever order they come back", async ({ table }) => {
  const gm = await table.join("gm");
  const name = await createSpacer(gm, "Ada", (creator) => creator.getByLabel("Archetype").selectOption("Highborn"));
  await expect(gm.card(0)).toContainText(`New character: ${name}`);
  const copies = await gm.run(async () =>
    (await game.plerion.addToFight(game.actors.getName("Combat Robot"), 3)).map((each) => each.name),
  );
  expect(copies).toEqual(["Combat Robot 1", "Combat Robot 2", "Combat Robot 3"]);
});

test("the self-check lists doubtful rights, changes none by itself, and mends each on request", async ({ table }) => {
  const gm = await table.join("gm");
  const [one, two] = await gm.run(() => game.users.players.map(({ id }) => id));
  await gm.run(() => game.plerion.addToFight(game.actors.getName("Combat Robot")).then(Boolean));
  await gm.run(
    (id) => Actor.create({ name: "Ogre", type: "plerion-extras.denizen", ownership: { [id]: 3 } }).then(Boolean),
    two,
  );
  await gm.run(
    (id) =>
      Actor.create({ name: "Pet", type: "creature", ownership: { [id]: 3 }, prototypeToken: { disposition: 1 } }).then(
        Boolean,
      ),
    two,
  );
  await update(gm, "Combat Robot", { ownership: { default: 1, [one]: 3 } });
  await update(gm, "Hiver, Drone", { ownership: { default: 2 } });
  await update(gm, MARA, { ownership: { [two]: 3 } });
  await update(gm, KARS, { ownership: { default: 3 } });
  await button(await gm.tab("Settings"), "Self-check").click();
  const review = gm.window("Self-check").getByRole("region", { name: "Rights to review" });
  const row = (name: string) => review.getByRole("group", { name, exact: true });
  await expect(review.getByRole("group").locator(".who")).toHaveText([
    "Combat Robot",
    "Hiver, Drone",
    KARS,
    MARA,
    "Ogre",
  ]);
  await expect(row("Combat Robot")).toContainText("A foe, owned by Player 1");
  await expect(row(MARA)).toContainText("Owned by Player 1 and Player 2");
  expect(await rightsTo(gm, "Combat Robot")).toEqual([3, 1]);

  // The second half of the double click would land on the next row.
  await button(row("Combat Robot"), "Hide from players").dblclick();
  await button(row(MARA), "Only Player 1").click();
  await button(row(KARS), "Only Player 2").click();
  const rights = await Promise.all(["Combat Robot", "Hiver, Drone", MARA, KARS].map((name) => rightsTo(gm, name)));
  expect(rights).toEqual([
    [0, 0],
    [2, 2],
    [3, 1],
    [1, 3],
  ]);
  await update(gm, "Ogre", { ownership: { [two]: 0 } });
  await expect(review.getByRole("group").locator(".who")).toHaveText(["Hiver, Drone"]);
});
