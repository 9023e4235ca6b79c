import { button, enter, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attack, expectNumbers, MARA, NOKTI, place, relay, stateOf, update } from "./support/world.ts";

const DRONE = "Hiver, Drone (1)";
const WARRIOR = "Hiver, Warrior (1)";

test("one unlinked token takes the hit while the referee views another scene @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await place(gm, "arachnid-drone", ["A", "B", "C"]);
  await gm.run(async () => Boolean(await (await Scene.create({ name: "Bridge" })).view()));
  await player.token("B").click();
  const card = await attack(player, NOKTI, "Frag Grenade", [9]);
  await button(card, "Apply").click();
  await expect(gm.card(0).locator(".hit-save")).toContainText("against 10");
  expect(await stateOf(gm, "B")).toMatchObject({ hp: 0, str: 10 });
  for (const name of ["A", "C", "Arachnid Drone"]) expect(await stateOf(gm, name)).toMatchObject({ hp: 6, str: 12 });
});

test("two slow referees press Apply, double-click and reload, and the damage lands once", async ({ table }) => {
  const [gm, gm2] = [await table.join("gm", { latency: 200 }), await table.join("gm2", { latency: 200 })];
  await gm.target(WARRIOR);
  const card = await attack(gm, MARA, "Boarding Blade", [4]);
  await button(gm2.card(0), "Apply").waitFor();
  const { id, target } = await gm2.run(() => ({
    id: game.messages.contents[0].id,
    target: game.messages.contents[0].system.targets[0].id,
  }));
  await Promise.all([button(gm2.card(0), "Apply").dispatchEvent("click"), button(card, "Apply").dblclick()]);
  await gm2.reloadMidway();

  // After a reload the button is gone, so the same request is sent as a stale client would send it.
  const request = { card: id, step: "apply", targets: [{ id: target, revision: 0, rolls: [] }], dice: {} };
  expect(await relay(gm2, "settle", request)).toBeNull();
  await expect(button(gm2.card(0), "Undo")).toBeVisible();
  expect(await stateOf(gm2, WARRIOR)).toMatchObject({ hp: 4 });
});

test("a player's hit needs a referee; their own character does not", async ({ table }) => {
  const player = await table.join("player1");
  await player.target(WARRIOR);
  const card = await attack(player, MARA, "Boarding Blade", [5]);
  await button(card, "Apply").click();
  expect(await player.notices()).toEqual([expect.stringContaining("No referee is online")]);
  expect(await stateOf(player, WARRIOR)).toMatchObject({ hp: 6 });
  await enter(field(await player.hud(MARA), "hp"), "-2");
  expect(await stateOf(player, MARA)).toMatchObject({ hp: 3 });

  const gm = await table.join("gm");
  await button(card, "Apply").click();
  expect(await stateOf(gm, WARRIOR)).toMatchObject({ hp: 3 });
  expect([...(await player.notices()), ...(await gm.notices())]).toEqual([]);
});

test("Undo gives back one hit's loss, once, and leaves later changes", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(gm, MARA, { "system.hp": { value: 6, max: 6 } });
  await gm.target(MARA);
  for (const roll of [2, 3]) await button(await attack(gm, DRONE, "Claws", [roll]), "Apply").click();
  await enter(field(await player.open(MARA), "Credits"), "777");
  await table.settle();
  await Promise.all(
    [gm, player].map((seat) =>
      button(seat.card(0), "Undo")
        .dispatchEvent("click", {}, { timeout: 1000 })
        .catch(() => null),
    ),
  );
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 3, credits: 777 });
  await expect(player.messages.locator(".state")).toHaveText(["Undone", "Applied"]);
  await expect(button(player.card(0), "Undo")).toHaveCount(0);
  await expectNumbers(player.card(0), { hp: "3 → 1" });
});

test("a hit cut off between its writes is finished when the referee returns", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, DRONE, { "system.abilities.str.value": 2 });
  await gm.target(DRONE);
  const card = await attack(gm, NOKTI, "Projectile Pistol", [8]);
  await gm.run(() => Hooks.once("updateActor", () => practice.disconnect()));
  await button(card, "Apply").click();
  await expect(gm.page.getByRole("alert")).toContainText("The connection is lost");
  await gm.reloadMidway();
  expect(await stateOf(gm, DRONE)).toMatchObject({ hp: 0, str: 0, conditions: ["dead"] });
  await button(card, "Undo").click();
  expect(await stateOf(gm, DRONE)).toMatchObject({ hp: 3, str: 2, conditions: [] });
});

test("notes being typed survive another user's change to the same actor", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await player.open(MARA);
  const notes = sheet.getByRole("region", { name: "Notes" });
  await button(notes, "Edit").click();
  await player.page.keyboard.type(`${"Line\n".repeat(20)}Owes  credits`);
  for (let step = 0; step < " credits".length; step++) await player.page.keyboard.press("ArrowLeft");
  const scrolled = () => notes.getByRole("textbox").evaluate((editor) => editor.scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);

  await update(gm, MARA, { "system.hp.value": 2 });
  await expect(field(sheet, "HP")).toHaveValue("2");
  expect(await scrolled()).toBe(before);
  await player.page.keyboard.type("40");
  await button(notes, "Save").click();
  await expect((await gm.open(MARA)).getByRole("region", { name: "Notes" })).toContainText("Owes 40 credits");

  await sheet.getByText("Edit traits").click();
  await field(sheet, "Vice").fill("Gamb");
  await update(gm, MARA, { "system.hp.value": 1 });
  await player.page.keyboard.type("ling");
  await player.page.keyboard.press("Tab");
  await expect(gm.window(MARA).locator(".story")).toContainText("Vice: Gambling.");
});
