/** A request that has to wait, or that something else gets in the way of. */
import { button, field, type Seat } from "./support/seat.ts";
import { launch, seatCrew, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  attackButton,
  countOf,
  damage,
  DAY,
  give,
  MARA,
  NOKTI,
  passTime,
  place,
  relay,
  stateOf,
  update,
} from "./support/world.ts";

async function giveCredits(player: Seat, credits: string) {
  await button(await player.open(MARA), "Give credits").click();
  await player.dialog.getByLabel("To", { exact: true }).selectOption(NOKTI);
  await field(player.dialog, "Credits").fill(credits);
  await button(player.dialog, "Give").click();
}

const noticesOf = (seat: Seat) => seat.run(() => practice.notifications.map(({ text }) => text));

test("a payment that timed out is made once however often it is asked for, and its late answer is told", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const before = (await stateOf(player, NOKTI)).credits;
  // An open alert stops the tab's scripts, as a sleeping tab's are.
  const asleep = gm.page.waitForEvent("dialog");
  await gm.run(() => void setTimeout(() => alert("asleep")));
  const sleep = await asleep;
  await giveCredits(player, "100");
  await expect(button(player.window(MARA), "Give credits")).toHaveAttribute("aria-busy", "true");
  await expect.poll(() => noticesOf(player), { timeout: 30_000 }).toEqual([expect.stringContaining("did not answer")]);
  await button(player.window(MARA), "Give credits").click();
  await player.dialog.getByLabel("To", { exact: true }).selectOption(NOKTI);
  await field(player.dialog, "Credits").fill("100");
  await button(player.dialog, "Give").click();
  await player.page.waitForFunction(() => JSON.parse(game.user.getFlag("plerion", "request")).id === 2);
  await sleep.dismiss();
  expect((await stateOf(player, NOKTI)).credits).toBe(before + 100);
  await expect(gm.messages).toHaveCount(1);
  expect((await player.notices()).at(-1)).toBe("The referee has answered: your earlier request was carried out.");

  // Once it is answered, the same again is a new wish.
  await giveCredits(player, "100");
  await expect(gm.messages).toHaveCount(2);
  expect((await stateOf(player, NOKTI)).credits).toBe(before + 200);
});

test("a payment whose referee drops midway ends with its card, is told, and is not made again", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [mara, nokti] = [await stateOf(player, MARA), await stateOf(player, NOKTI)];
  await gm.run(() => void Hooks.once("updateActor", () => practice.disconnect()));
  await giveCredits(player, "100");
  await expect.poll(() => noticesOf(player)).toEqual([expect.stringContaining("did not answer")]);
  await gm.reloadMidway();
  await expect(player.card(0)).toContainText(NOKTI);
  expect([await stateOf(player, MARA), await stateOf(player, NOKTI)]).toMatchObject([
    { credits: mara.credits - 100 },
    { credits: nokti.credits + 100 },
  ]);
  expect((await player.notices()).at(-1)).toContain("was carried out");
});

test("a double click is one wish, and so is a second click while the first waits", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { latency: 300 })];
  await give(gm, MARA, ["frag-grenade", { quantity: 2 }]);
  await launch(gm, "miner", ["Miner (1)"]);
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  const sheet = await player.open(MARA);
  await attackButton(sheet, "Frag Grenade").dblclick();
  await button(sheet, "DEX save").dblclick();
  await table.settle();
  expect([await gm.messages.count(), await countOf(gm, MARA, "Frag Grenade")]).toEqual([2, 1]);

  const dodge = button(sheet, /^Dodge/);
  await dodge.click();
  await expect(dodge).toHaveAttribute("aria-busy", "true");
  await dodge.click();
  await expect(dodge).not.toHaveAttribute("aria-busy");
  await table.settle();
  await expect(gm.messages).toHaveCount(3);
});

test("two calls at once do not both get an item's last use", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, ["frag-grenade", { quantity: 1 }]);
  await gm.run((name) => {
    const grenade = game.actors.getName(name).items.getName("Frag Grenade");
    return Promise.all([grenade.use(), grenade.use()]).then(Boolean);
  }, MARA);
  expect([await gm.notices(), await gm.messages.count()]).toEqual([[expect.stringContaining("Frag Grenade")], 1]);
});

test("two gunners who press Fire together each fire a gun", async ({ table }) => {
  const gm = await table.join("gm");
  await launch(gm, "miner", ["Miner (1)"]);
  await gm.run((name) => {
    const ship = game.actors.getName(name);
    return ship
      .createEmbeddedDocuments("Item", [{ ...ship.itemTypes.weapon[0].toObject(), name: "Second gun" }])
      .then(Boolean);
  }, SHIP);
  await seatCrew(gm, SHIP, [
    ["gunner", MARA],
    ["gunner", NOKTI],
  ]);
  const gunners = [await table.join("player1", { latency: 300 }), await table.join("player2", { latency: 300 })];
  const sheets = [await gunners[0].open(MARA), await gunners[1].open(NOKTI)];
  await Promise.all(sheets.map((sheet) => button(sheet, "Fire").dispatchEvent("click")));
  await expect(gm.card(0).locator(".die")).toHaveCount(2);
  const fired = await gm.run(() => game.messages.contents[0].system.strikes.map(({ weapon }) => weapon));
  expect([new Set(fired).size, await gunners[0].notices(), await gunners[1].notices()]).toEqual([2, [], []]);
});

test("a module's hook that never ends is given up on, and named", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(() => void Hooks.on("plerion.hit", (_hit, waitUntil) => waitUntil(new Promise(() => undefined))));
  await damage(player, MARA, 1);
  await expect(player.card(0)).toContainText("Undo");
  expect([await gm.notices(), await player.notices()]).toEqual([[expect.stringContaining("plerion.hit")], []]);
});

test("a round that ends many conditions writes to them side by side", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "arachnid-drone", ["A", "B", "C", "D"]);
  await gm.run(() =>
    Promise.all(canvas.scene.tokens.map(({ actor }) => actor.toggleStatusEffect("stunned"))).then(Boolean),
  );
  await gm.run(() => {
    globalThis.order = [];
    Hooks.on("preDeleteActiveEffect", () => void order.push("sent"));
    Hooks.on("deleteActiveEffect", () => void order.push("done"));
  });
  await passTime(gm, 10);
  const [seen, tokens] = await gm.run(() => [order, canvas.scene.tokens.size]);
  expect(seen).toEqual([...Array(tokens).fill("sent"), ...Array(tokens).fill("done")]);
});

test("a template or a script that cannot be fetched asks for a reload on the tab at fault", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  // Setting up a new world has fetched some chunks already.
  await gm.reload();
  await gm.page.route("**/chunks/**", (route) => route.abort());
  const before = await stateOf(player, NOKTI);
  await giveCredits(player, "100");
  await expect.poll(() => noticesOf(player)).toEqual([expect.stringContaining("the referee must reload")]);
  expect([await gm.notices(), await stateOf(player, NOKTI)]).toEqual([
    [expect.stringContaining("Reload the page")],
    before,
  ]);

  await player.page.route("**/templates/prompts/choose.hbs", (route) => route.abort());
  await button(player.window(MARA), "DEX save").click({ modifiers: ["Shift"] });
  expect((await player.notices()).at(-1)).toContain("Reload the page");
  expect(table.problems.splice(0).filter((problem) => !/Failed to (load|fetch)|template/i.test(problem))).toEqual([]);
});

const vetoCards = (seat: Seat) => seat.run(() => void Hooks.on("preCreateChatMessage", () => false));

test("time passes for people and ships although a module vetoes its cards", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, MARA, { "system.abilities.str.value": 3 });
  await button(await (await table.join("player1")).open(SHIP), "Admit").click();
  await table.settle();
  await gm.run((name) => game.actors.getName(name).toggleStatusEffect("stunned").then(Boolean), NOKTI);
  await vetoCards(gm);
  await passTime(gm, DAY);
  expect([await stateOf(gm, MARA), await stateOf(gm, NOKTI)]).toMatchObject([{ str: 12 }, { conditions: [] }]);
  expect(new Set(await gm.notices())).toEqual(new Set([expect.stringContaining("could not be saved")]));
});

test("a brain implant whose installation is rolled back leaves psionics whole", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, NOKTI, ["cortical-implant", { installed: false }]);
  const item = await gm.run((name) => game.actors.getName(name).items.getName("Cortical Implant").uuid, NOKTI);
  await vetoCards(gm);
  const request = { id: "request000000000", item, action: "install", days: 1 };
  expect(await relay(await table.join("player2"), "implant", request)).toBe("NotSaved");
  expect(await gm.run((name) => game.actors.getName(name).system.psionicsInhibited, NOKTI)).toBe(false);
});

test("a referee finishes a player's plan on that player's own card, and on no other", async ({ table }) => {
  const seats = [await table.join("player1"), await table.join("player2")];
  for (const seat of seats) await seat.run(() => game.user.character.rollSave("dex").then(Boolean));
  await table.settle();
  await seats[0].run(() => {
    const steps = game.messages.map(({ uuid }) => ({ do: "update", uuid, set: { system: { score: 99 } } }));
    return game.user.setFlag("plerion", "plan", JSON.stringify({ id: "x", stages: [steps] })).then(Boolean);
  });
  const gm = await table.join("gm");
  await table.settle();
  expect(await gm.run(() => game.messages.map(({ system }) => system.score === 99))).toEqual([true, false]);
});
