import { button, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { damage, give, KARS, MARA, NOKTI, stateOf, uuidOf } from "./support/world.ts";

const [DRONE, OTHER, WARRIOR, ROBOT] = [
  "Hiver, Drone (1)",
  "Hiver, Drone (2)",
  "Hiver, Warrior (1)",
  "Combat Robot (1)",
];

const listed = (seat: Seat) => seat.page.locator("#combat").locator(".phase, .name");

test("one click orders passers, foes and failers; stun and a dose run out on the right turn", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "it" })];
  await give(gm, MARA, "stimulants-dispenser");
  await gm.token(WARRIOR).click();
  const tracker = await gm.tab("Combat");
  await gm.loadDice(13, 12, 20);
  await button(tracker, "Start a fight").click();
  await expect(listed(gm)).toHaveText([
    "Before the foes",
    MARA,
    "Foes",
    WARRIOR,
    "After the foes",
    /Kars|Nokti/,
    /Kars|Nokti/,
  ]);
  await expect(listed(player).first()).toHaveText("Prima dei nemici");
  await expect(player.card(0).getByRole("group", { name: NOKTI })).toContainText(/12\s*d20\s*Dopo/);

  const stun = async (name: string) =>
    gm.run((uuid) => fromUuidSync(uuid).toggleStatusEffect("stunned").then(Boolean), await uuidOf(gm, name));
  const conditions = async () => [(await stateOf(gm, MARA)).conditions, (await stateOf(gm, WARRIOR)).conditions];
  const next = (what: string) => button(tracker, `Next ${what}`).click();
  await button(await player.open(MARA), "Usa Stimulants Dispenser").click();
  await stun(WARRIOR);
  await next("turn");
  expect(await conditions()).toEqual([["stimulated"], ["stunned"]]);
  await stun(MARA);
  await next("turn");
  expect(await conditions()).toEqual([["stimulated", "stunned"], []]);
  await next("round");
  expect(await conditions()).toEqual([["stunned"], []]);
  expect(await gm.run(() => game.time.worldTime)).toBe(10);
  await button(tracker, "End combat").click();
  expect(await conditions()).toEqual([[], []]);
});

test("morale is offered to the referee at the first casualty and at half, once each", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await button(await gm.tab("Combat"), "Start a fight").click();
  await gm.tab("Chat");
  const morale = gm.messages.filter({ hasText: "Morale" });
  await damage(gm, WARRIOR, 3);
  await expect(morale).toHaveCount(0);
  await damage(gm, DRONE, 30);
  await expect(morale).toContainText("first casualty");
  await gm.loadDice(1);
  await button(morale.getByRole("group", { name: WARRIOR }), "As leader").click();
  await expect(morale.locator(".verdict")).toHaveText(["Holds", "Holds", "Holds"]);

  await damage(gm, OTHER, 30);
  await damage(gm, WARRIOR, 3);
  await expect(morale).toHaveText([/first casualty/, /half their number/]);
  await gm.loadDice(20);
  await button(morale.last().getByRole("group", { name: WARRIOR }), "Roll").click();
  expect(await stateOf(gm, WARRIOR)).toMatchObject({ conditions: ["routed"] });
  expect(await stateOf(gm, ROBOT)).toMatchObject({ conditions: [] });
  await expect(player.page.locator("#chat")).not.toContainText("Morale");
});

test("with no map a lone foe checks morale at 0 HP; retreat, reaction and fate are one click", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(async () => {
    await game.scenes.contents[0].delete();
    await game.plerion.addToFight(game.actors.getName("Hiver, Warrior"), 1);
  });
  const tracker = await gm.tab("Combat");
  await button(tracker, "Start a fight").click();
  await expect(tracker.locator(".name")).toHaveCount(4);
  await damage(gm, "Hiver, Warrior 1", 8);
  await expect(gm.messages.last()).toContainText("A lone foe is at 0 HP");

  await player.loadDice(14);
  await button(await player.tab("Combat"), "Retreat").click();
  await expect(gm.messages.last()).toContainText(/Retreat: DEX save\s*Mara Koytovski\s*against 13\s*14\s*d20\s*Caught/);
  await gm.loadDice(1, 1, 1, 5, 4, 4);
  await button(tracker, "Retreat").click();
  await expect(gm.messages.last().locator(".hit-save", { hasText: KARS })).toContainText("Escapes");
  await button(tracker, "Reaction").click();
  await expect(gm.messages.last()).toContainText("Kind");
  await button(tracker, "Die of fate").click();
  await expect(player.messages.last()).toContainText("Good luck");
  await expect(player.page.locator("#chat")).not.toContainText("Kind");
});

test("a fight takes the hostile tokens and the copies that wait for it, but not the fallen or the last fight's", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const tracker = await gm.tab("Combat");
  const fight = async () => {
    await gm.run(() => game.plerion.addToFight(game.actors.getName("Combat Robot"), 1).then(Boolean));
    await button(tracker, "Start a fight").click();
    await table.settle();
    const names = await gm.run(() => game.combat.combatants.map(({ name }) => name));
    await gm.run(() => game.combat.delete().then(Boolean));
    return names.filter((name) => name.includes("Robot"));
  };
  expect(await fight()).toEqual(["Combat Robot (1)", "Combat Robot 1"]);
  await gm.run(() =>
    canvas.scene.tokens.getName("Combat Robot (1)").actor.toggleStatusEffect("critical").then(Boolean),
  );
  expect(await fight()).toEqual(["Combat Robot 2"]);
});
