import type { Locator } from "@playwright/test";
import { button, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { damage, expectNumbers, give, KARS, MARA, NOKTI, relay, stateOf, update, uuidOf } from "./support/world.ts";

test.use({ extras: true });

const ROBOT = "Combat Robot (1)"; // 5 HP, 3 armor, 14 STR, 12 DEX; kinetic attacks on it are enhanced
const DRONE = "Hiver, Drone (1)"; // 3 HP, 1 armor, 10 STR, 8 WIL
const OTHER_DRONE = "Hiver, Drone (2)";
const WARRIOR = "Hiver, Warrior (1)"; // 6 HP, 2 armor, 12 STR

/** Uses an item on a target, and gives the card as any user sees it. */
async function use(seat: Seat, user: string, item: string, target: string, ...dice: number[]) {
  const id = await seat.run(
    async ({ names, name, faces }) => {
      const [from, to] = names.map((each) => canvas.scene.tokens.getName(each).actor);
      practice.dice.push(...faces);
      return (await from.items.getName(name).use({ targets: [to] })).id;
    },
    { names: [user, target], name: item, faces: dice },
  );
  return (viewer: Seat = seat) => viewer.page.locator(`#chat [data-message-id="${id}"]`);
}

async function press(seat: Seat, within: Locator, name: string | RegExp, ...dice: number[]) {
  if (dice.length > 0) await seat.loadDice(...dice);
  await button(within, name).click();
}

/** Fills the open prompt, field by field, and confirms it. */
async function answer(seat: Seat, answers: Record<string, string>, confirm = "Confirm") {
  for (const [name, value] of Object.entries(answers)) {
    if (/metres|Dice/.test(name)) await field(seat.dialog, name).fill(value);
    else await seat.dialog.getByRole("combobox", { name, exact: true }).selectOption({ label: value });
  }
  await button(seat.dialog, confirm).click();
  await seat.table.settle();
}

async function startFight(gm: Seat, names: string[], ...dice: number[]) {
  await gm.loadDice(...dice);
  await gm.run(async (wanted) => {
    const combat = await Combat.create({ active: true, scene: canvas.scene.id });
    const tokens = wanted.map((name) => canvas.scene.tokens.getName(name));
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, names);
  await gm.table.settle();
}

async function nextRound(gm: Seat) {
  await gm.table.settle();
  await gm.run(() => game.combat.nextRound().then(Boolean));
  await gm.table.settle();
}

async function extrasOf(seat: Seat, name: string) {
  await seat.table.settle();
  return seat.run((uuid) => fromUuidSync(uuid).flags["plerion-extras"], await uuidOf(seat, name));
}

async function marksOn(seat: Seat, name: string) {
  const { marks = [] } = (await extrasOf(seat, name)) ?? {};
  return marks.filter(({ spentBy }) => !spentBy).map(({ kind }) => kind);
}

const FEATS = { en: ["Fast Healer", "Unbreakable Mind"], it: ["Guarigione rapida", "Mente indomita"] };

/** The sheet's catalogue has the feats in the content language alone, and none of the other game's things. */
async function addFeat(gm: Seat, sheet: Locator, language: "en" | "it", feat: string) {
  await gm.run((value) => game.settings.set("plerion", "contentLanguage", value).then(Boolean), language);
  await press(gm, sheet, "Add an item");
  await gm.dialog.getByRole("radio", { name: "From the compendiums…" }).check();
  await press(gm, gm.dialog, "Browse");
  const shop = gm.window("Shop");
  await expect(shop.locator('.ware[data-uuid*="plerion-extras"] .item-name')).toHaveText(FEATS[language]);
  await press(gm, shop, `Add ${feat}`);
  await press(gm, shop, "Add without paying");
  await gm.table.settle();
  await gm.close(shop);
}

test("a construct's injuries are rolled, picked, suffered, undone and repaired", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await startFight(gm, [NOKTI, ROBOT], 5);
  const shoot = async (roll: number) => {
    const card = await use(player, NOKTI, "Projectile Pistol", ROBOT, roll);
    await press(player, card(), "Apply");
    return card;
  };

  // 4 STR lost is one roll, so there is nothing to pick.
  const first = await shoot(12);
  await press(gm, first(gm), "It is a construct");
  await press(player, first(), "Roll for an injury", 1, 9, 1);
  await expect(first()).toContainText("Head, innards: Central control");
  const pained = await use(gm, ROBOT, "Rifled Arm", NOKTI, 3);
  await expect(pained().locator(".rolled .die")).toHaveText(["3d4"]);
  await expect(pained(player)).toContainText("Phantom pain: impaired");
  await nextRound(gm);
  await expect(first()).toContainText("Central control (ended)");

  // 6 STR lost is two.
  const second = await shoot(9);
  await press(player, second(), "Roll for an injury", 5, 7, 2, 5);
  await expect(second()).toContainText("Body, innards: the attacker picks");
  const [, { hit }] = (await extrasOf(gm, ROBOT)).injuries;
  const ask = (request: object) => relay(player, "module:plerion-extras.injuries", { hit, ...request });
  const card = await second().getAttribute("data-message-id");
  expect(await ask({ do: "pick", card, result: "loss" })).toContain("BadRequest");
  expect(await ask({ do: "repair", actor: await uuidOf(gm, ROBOT) })).toContain("NotOwner");
  await press(player, second(), "The core");
  await press(gm, second(gm), "STR save for the core", 2, 15);
  await expect(second()).toContainText("The core (shut down)");
  expect(await stateOf(gm, ROBOT)).toMatchObject({ str: 4, conditions: ["paralysed"] });
  await press(player, second(), "Undo");
  expect(await stateOf(gm, ROBOT)).toMatchObject({ str: 10, conditions: [] });
  await press(player, second(), "Apply");
  await press(player, second(), "Roll for an injury");
  await press(player, second(), "Neck or the like");

  const sheet = await gm.openToken(ROBOT);
  await press(gm, sheet, "Four legs or more");
  const third = await shoot(4);
  await press(player, third(), "Roll for an injury", 8, 9, 3);
  await press(gm, sheet, "DEX save for balance", 20, 20);
  await expect(third()).toContainText("Unbalanced (falls)");
  await press(player, (await shoot(4))(), "Roll for an injury", 3, 1, 10);
  await expect(sheet).toContainText("Loss of function");
  const maimed = await use(gm, ROBOT, "Rifled Arm", NOKTI, 3);
  await expect(maimed()).toContainText("Out of use: Gripping limb, surface");
  await expect(maimed()).toContainText("Unbalanced: impaired");
  await press(gm, sheet, /^Repair: Gripping limb/);
  await nextRound(gm);
  await expect(sheet.locator(".addition > span")).toHaveText(["Body, innards: Neck or the like"]);
  expect(await gm.run(() => game.actors.getName("Combat Robot").flags["plerion-extras"])).toBeUndefined();

  await press(gm, sheet, "Ob dice", 6, 2, 3, 6, 1, 4);
  await answer(gm, { Dice: "2+1" }, "Roll");
  await expect(player.messages.last()).toContainText("Ob2d6+1: 11");
});

test("a player's manoeuvres change an attack, and their prices last as long as they should", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await startFight(gm, [MARA, KARS, WARRIOR], 1, 20, 3);
  const sheet = await player.openToken(MARA);
  await expect(sheet).toContainText("Quick start: +1 armor and +4.5 m");
  expect([await marksOn(gm, MARA), await marksOn(gm, KARS)]).toEqual([["quick", "inspired"], ["slow"]]);
  await gm.loadDice(2, 19);
  expect(await gm.run(async (name) => (await game.actors.getName(name).rollSave("dex")).roll, KARS)).toBe(19);

  const blow = await use(player, MARA, "Boarding Blade", WARRIOR, 4);
  await press(player, blow(), "Charge");
  await answer(player, { "Distance, in metres": "3" });
  await expect(player.dialog.getByRole("alert")).toHaveText("It takes at least 4.5 m.");
  await answer(player, { "Distance, in metres": "9,5" });
  await press(player, blow(), "Called shot");
  await answer(player, { "Body part": "Weapon arm (−1): attacks impaired" });
  await expectNumbers(blow(gm), { armor: 2, damage: 3 });
  await press(player, blow(), "Triple flank", 6);
  await expectNumbers(blow(gm), { armor: 1, damage: 6 });
  await press(player, blow(), "Apply");
  await press(gm, blow(gm), "Resist", 19, 1);
  await expect(blow()).toContainText("attacks impaired (rounds: 1)");
  const reply = await use(gm, WARRIOR, "Energy Rifle", MARA, 3);
  await expectNumbers(reply(), { armor: 1, damage: 4 });
  await press(player, blow(), "Undo");
  await expect
    .poll(async () => [await marksOn(gm, MARA), await marksOn(gm, WARRIOR)])
    .toEqual([["quick", "inspired"], []]);
  await press(player, blow(), "Apply");
  await press(player, sheet, "Charge an attack");
  await answer(player, { Who: DRONE });
  await expect(sheet).toContainText("Exposed: +2 damage");
  await expect(sheet).toContainText(`Charged attack: on ${DRONE}`);
  await nextRound(gm);
  expect([await marksOn(gm, MARA), await marksOn(gm, KARS)]).toEqual([["inspired", "windup"], []]);

  // Half a d6 is added to the d12. The lost feint then cancels the enhancement, and the d6 is back.
  const heavy = await use(player, MARA, "Boarding Blade", DRONE, 2);
  await expect(button(heavy(), "Target leaves")).toHaveCount(0);
  await press(player, heavy(), "Charged attack", 7);
  await expectNumbers(heavy(gm), { damage: 9 });
  await press(player, heavy(), "Feint", 4, 7);
  await expectNumbers(heavy(gm), { damage: 4 });
  // The hit is applied while the prompt is open, so there is no fall.
  await press(player, heavy(), "Falling attack", 14);
  await press(gm, heavy(gm), "Apply");
  await table.settle();
  await answer(player, { "Height, in metres": "6" });
  expect(await player.notices()).toEqual(["This hit has already been applied. Undo it first."]);
  expect([await stateOf(gm, MARA), await marksOn(gm, MARA)]).toMatchObject([{ hp: 5 }, ["inspired"]]);
  await press(gm, heavy(gm), "Undo");
  await table.settle();
  await press(player, heavy(), "Falling attack", 14);
  await answer(player, { "Height, in metres": "6" });
  await expect.poll(() => stateOf(gm, MARA)).toMatchObject({ hp: 3 });
  await press(player, heavy(), "Apply");
  expect(await marksOn(gm, MARA)).toEqual(["inspired", "prone"]);

  await damage(gm, MARA, 5);
  const wound = player.messages.last();
  await press(player, wound, "Spend inspiration");
  await expect(wound.locator(".hit-save")).toContainText(/Inspiration\s+Passed/);
  expect(await marksOn(gm, MARA)).toEqual(["prone"]);
  await press(player, wound, "Undo");
  await press(player, sheet, "Give");
  await answer(player, { Who: NOKTI });
  expect([await marksOn(gm, MARA), await marksOn(gm, NOKTI)]).toEqual([["prone"], ["inspired"]]);
});

test("shield walls, shots that go through, psi-links and feats work, and outlast the module being off @full", async ({
  table,
}) => {
  let gm = await table.join("gm");
  await update(gm, KARS, { "system.slots": 12 });
  for (const name of [MARA, KARS]) await give(gm, name, ["shield", { location: "hands" }]);
  let sheet = await gm.openToken(MARA);
  await press(gm, sheet, "Shield wall");
  await answer(gm, { [NOKTI]: "Behind it" });
  await gm.close(sheet);
  await table.settle();
  const covered = await use(gm, WARRIOR, "Energy Rifle", NOKTI, 5, 1, 1);
  await expectNumbers(covered(), { armor: 3, damage: 2 });
  await expectNumbers((await use(gm, DRONE, "Claws", NOKTI, 5))(), { armor: 1 });

  // 7 damage, less 2 STR, less half of 3 HP, leaves 4.
  await update(gm, DRONE, { "system.hp.value": 0, "system.abilities.str.value": 2 });
  const shot = await use(gm, NOKTI, "Projectile Pistol", DRONE, 8);
  await press(gm, shot(), "Apply");
  await press(gm, shot(), "Hit whoever is behind");
  await answer(gm, { Who: OTHER_DRONE });
  expect(await stateOf(gm, OTHER_DRONE)).toMatchObject({ hp: 0, str: 10 });
  await press(gm, shot(), "Undo");
  expect(await stateOf(gm, OTHER_DRONE)).toMatchObject({ hp: 3 });

  sheet = await gm.openToken(MARA);
  await addFeat(gm, sheet, "it", "Mente indomita");
  await addFeat(gm, sheet, "en", "Fast Healer");
  await gm.close(sheet);
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 13, wil: 10, slots: 6 });
  await give(gm, NOKTI, "pyrokinesis");
  // A cost of 1, a roll of 6 less the shield, and 6 less again: 1 still gets through.
  await expect((await use(gm, NOKTI, "Pyrokinesis", MARA, 1, 6, 6))()).toContainText("Unbreakable mind: damage −6");
  await update(gm, MARA, { "system.abilities.str.value": 9 });
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 4 });
  await use(gm, MARA, "First Aid Kit", MARA, 1);
  const rest = (name: string, kind: string) => gm.run(([who, how]) => game.actors.getName(who).rest(how), [name, kind]);
  for (const _ of [1, 2]) await rest(MARA, "short");
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 11 });

  sheet = await gm.openToken(NOKTI);
  await press(gm, sheet, "Psi-link");
  await answer(gm, { Who: MARA });
  await expect(button(sheet, "Psi-link")).toHaveCount(0);
  await update(gm, ROBOT, { "flags.plerion-extras.construct": true });
  await damage(gm, ROBOT, 9);
  await press(gm, gm.messages.last(), "Roll for an injury", 5, 1, 9);
  const stored = async () => [await extrasOf(gm, MARA), await extrasOf(gm, NOKTI), await extrasOf(gm, ROBOT)];
  const before = await stored();

  await table.restart({ extras: false });
  gm = await table.join("gm");
  await gm.run(async () => {
    const actors = [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)];
    for (const actor of new Set(actors)) await (await actor.sheet.render({ force: true })).close({ animate: false });
  });
  await expectNumbers(covered(gm), { armor: 3, damage: 2 });
  const plain = await use(gm, ROBOT, "Rifled Arm", MARA, 7);
  await press(gm, plain(), "Apply");
  await expect(plain().locator(".rolled .die")).toHaveText(["7d8"]);
  await expect(gm.page.locator(".addition")).toHaveCount(0);
  await expect(gm.page.locator("#chat")).toContainText(`opens a psi-link with ${MARA}`);
  await expect(gm.page.locator("#chat")).not.toContainText("PLERION_EXTRAS");
  await rest(NOKTI, "night");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 0, str: 10, wil: 10 });

  await table.restart({ extras: true });
  gm = await table.join("gm");
  expect(await stored()).toEqual(before);
  await expect(await gm.openToken(MARA)).toContainText(`Psi-link: with ${NOKTI}`);
  await expect((await use(gm, ROBOT, "Rifled Arm", MARA, 2))()).toContainText("Injured: impaired");
  await rest(MARA, "night");
  await gm.run((name) => game.actors.getName(name).items.getName("Fast Healer").delete().then(Boolean), MARA);
  await expect(gm.window(MARA)).not.toContainText("Psi-link: with");
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 9, wil: 10 });
});
