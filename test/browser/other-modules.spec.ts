/** What other modules do around the system: add to cards and sheets, read the chat, and roll dice in 3D. */
import { button, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attack, attackButton, damage, MARA, place, stateOf, update } from "./support/world.ts";

test.use({ extras: true });

const DRONE = "Hiver, Drone (1)";

async function rollAdventurer(gm: Seat) {
  await gm.run(() => Actor.create({ name: "Wren", type: "plerion-extras.adventurer" }).then(Boolean));
  const sheet = await gm.open("Wren");
  await gm.loadDice(3, 4);
  await sheet.locator("[data-action=roll][data-key=str]").click();
  await gm.table.settle();
  return sheet;
}

test("what a module adds in a render hook appears once, on cards, sheets and tools", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => {
    const added = () => Object.assign(document.createElement("div"), { className: "added", textContent: "Added" });
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content").append(added());
      html.querySelector(".plerion.card")?.prepend(added());
    });
    Hooks.on("renderApplicationV2", (_app, element) => {
      for (const place of element.querySelectorAll(".identity, .vitals, .rich-text.notes, .tool-body"))
        place.prepend(added());
    });
  });
  await gm.target(DRONE);
  const card = await attack(gm, MARA, "Boarding Blade", [1]);
  await update(gm, DRONE, { "system.hp.value": 2 });
  await expect(card.locator(".numbers .hp dd")).toContainText("2 →");
  await expect(card.locator(".added")).toHaveCount(2);

  await gm.run(() => game.plerion.openCrewScreen().then(Boolean));
  const windows = { [MARA]: await gm.open(MARA), Crew: gm.window("Home"), Wren: await rollAdventurer(gm) };
  await expect(gm.card(1).locator(".added")).toHaveCount(2);
  const counts = () => Promise.all(Object.values(windows).map((window) => window.locator(".added").count()));
  const before = await counts();
  expect(before).not.toContain(0);
  for (const value of [1, 0]) for (const name of [MARA, "Wren"]) await update(gm, name, { "system.hp.value": value });
  expect(await counts()).toEqual(before);
  await expect(gm.card(1).locator(".added")).toHaveCount(2);
});

test("every card exports as one line that gives no secret away @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await place(gm, "arachnid-drone", ["Lurker"]);
  await gm.run(() => canvas.scene.tokens.getName("Lurker").update({ hidden: true }).then(Boolean));
  await gm.target(DRONE, "Lurker");
  await button(await attack(gm, MARA, "Boarding Blade", [1]), /^Apply to all|^Apply all/).click();
  await update(gm, MARA, { name: "[[/r 1d6]] <b>Mara</b>" });
  await gm.loadDice(20, 1);
  await gm.run(async (name) => {
    const { actor } = canvas.scene.tokens.getName(name);
    await actor.rollSave("dex");
    await actor.items.getName("Flashlight").use();
    await actor.rest();
    await canvas.scene.tokens.getName("Lurker").actor.rollSave("wil");
  }, "[[/r 1d6]] <b>Mara</b>");
  await rollAdventurer(gm);
  const contents = await player.run(() =>
    game.messages.map(({ content }) => new DOMParser().parseFromString(content, "text/html").body.textContent),
  );
  expect(contents).toEqual([
    `${MARA}: Boarding Blade → ${DRONE} (Applied)`,
    "DEX save: 20, Failed",
    "Flashlight",
    expect.stringMatching(/^Short rest: .*\[\[\/r 1d6]] <b>Mara<\/b>/),
    "A private card",
    "Strength: 7",
  ]);
  await expect(player.messages.filter({ hasText: /→.*\(Applied\)|Strength: 7/ })).toHaveCount(0);
  const exported = (seat: Seat) => seat.run(() => game.messages.contents[4].export());
  expect(await exported(gm)).toContain("WIL save: 1, Passed");
  expect(await exported(player)).not.toContain("WIL");

  for (const index of [1, 5]) {
    const content = await gm.run(
      async (at) => (await game.messages.contents[at].update({ whisper: [game.user.id] })).content,
      index,
    );
    expect(content).toMatch(/^<div[^>]*>A private card<\/div>$/);
  }
});

test("nothing follows from a roll until its 3D dice land, and dice that never land hold nobody up", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm", { dice3d: "stuck" }), await table.join("player1", { dice3d: "stuck" })];
  await gm.run(() => game.settings.set("plerion", "autoDamage", true));
  const land = () => player.run(() => practice.landDice());
  const { hp } = await stateOf(gm, DRONE);
  await player.target(DRONE);
  const sheet = await player.open(MARA);
  await player.loadDice(1);
  await attackButton(sheet, "Boarding Blade").click();
  await player.card(0).waitFor();
  expect(await gm.run((name) => canvas.scene.tokens.getName(name).actor.system.hp.value, DRONE)).toBe(hp);
  await expect(player.card(0)).toContainText("Not applied");
  await land();
  await expect(player.card(0)).toContainText("Undo");

  // This save's die never lands. The referee's queue goes on meanwhile, and so in the end does the save.
  await damage(gm, MARA, 6);
  await player.loadDice(20);
  await button(player.card(1), "Roll the STR save").click();
  await expect(player.page.locator(".dice-in-flight")).toHaveCount(1);
  await button(gm.card(0), "Undo").click();
  await expect(gm.card(0)).toContainText("Undone");
  await expect(player.card(1).locator(".hit-save")).toContainText("Due");
  await expect(player.card(1).locator(".hit-save")).toContainText("Failed");
});
