import { button, type Seat } from "./support/seat.ts";
import { launch, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { attack, attackButton, createSpacer, MARA, place, relay, sourceOf, uuidOf } from "./support/world.ts";

test.use({ extras: true });

const UPRIGHT = { lockRotation: true };
const SEEING = { ...UPRIGHT, sight: { enabled: true, range: 30 } };
const BLIND = { ...UPRIGHT, sight: { enabled: false } };

const prototypeOf = async (gm: Seat, name: string) => (await sourceOf(gm, name)).prototypeToken;

test("a new character sees on a map with Foundry's defaults, and stays upright as it moves", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const name = await createSpacer(player, "Ada");
  await gm.run(() => Scene.create({ name: "Cave", active: true, width: 1200, height: 800, padding: 0 }).then(Boolean));
  for (const [actor, x] of [
    [name, 200],
    ["Combat Robot", 600],
  ] as const)
    await button(await gm.tab("Actors"), actor).dragTo(gm.page.locator("#board"), { targetPosition: { x, y: 200 } });
  await expect(player.token("Combat Robot (1)")).toBeVisible();
  await player.token(name).dragTo(player.page.locator("#board"), { targetPosition: { x: 420, y: 200 } });
  await table.settle();
  await expect(gm.token(name).locator(".face")).toHaveCSS("rotate", "0deg");
});

test("the crew's side has sight, and every portrait is upright, by whatever route it is made", async ({ table }) => {
  const gm = await table.join("gm");
  const blanks = {
    character: SEEING,
    creature: BLIND,
    vehicle: SEEING,
    starship: SEEING,
    "plerion-extras.adventurer": SEEING,
    "plerion-extras.denizen": BLIND,
  };
  for (const [type, token] of Object.entries(blanks)) {
    await gm.run((name) => Actor.create({ name, type: name }).then(Boolean), type);
    expect(await prototypeOf(gm, type), type).toMatchObject(token);
  }
  const own = { lockRotation: false, sight: { enabled: false, range: 0 } };
  await gm.run((prototypeToken) => Actor.create({ name: "Own", type: "character", prototypeToken }).then(Boolean), own);
  expect(await prototypeOf(gm, "Own")).toMatchObject(own);
  for (const name of [MARA, SHIP]) expect(await prototypeOf(gm, name), name).toMatchObject(SEEING);

  const entries = await gm.run(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat().map((each) => each.toObject());
  });
  for (const { name, type, prototypeToken } of entries)
    expect(prototypeToken, name).toMatchObject(type === "character" ? SEEING : UPRIGHT);

  await launch(gm, "miner", ["Miner"]);
  await (await gm.open("Miner")).locator("[data-action=toggleOurs]").click();
  expect(await prototypeOf(gm, "Miner")).toMatchObject(SEEING);
  expect(await gm.run(() => canvas.scene.tokens.getName("Miner").toObject())).toMatchObject(SEEING);
});

test("a token with the Secret disposition is hidden from everyone below Observer", async ({ table }) => {
  const [gm, player, observer] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const ownership = { [await observer.run(() => game.user.id)]: 2 };
  await place(gm, "arachnid-drone", ["Mimic"], { ownership, prototypeToken: { disposition: -2 } });
  await gm.target(MARA);
  await attack(gm, "Mimic", "Fangs", [1]);
  await gm.target("Mimic");
  await attack(gm, MARA, "Boarding Blade", [1]);
  await gm.run((uuid) => fromUuidSync(uuid).rollSave("dex").then(Boolean), await uuidOf(gm, "Mimic"));
  await gm.token("Mimic").click();
  await button(await gm.tab("Combat"), "Start a fight").click();
  for (const index of [0, 1]) await expect(observer.card(index)).toContainText("Mimic");

  await table.settle();
  const count = await player.messages.count();
  const sheet = await player.open(MARA);
  await attackButton(sheet, "Boarding Blade").click();
  await button(player.card(count), "Targets").click();
  await expect(player.dialog).toContainText("Combat Robot");
  await table.settle();
  expect(await player.page.locator("body").innerHTML()).not.toContain("Mimic");
  expect(await player.run(() => game.messages.map((each) => each.export()).join())).not.toContain("Mimic");

  // The referee's client, which can see the token, judges for the user who asks.
  const card = await player.run(() => game.messages.contents.at(-1).id);
  const token = await gm.run(() => canvas.scene.tokens.getName("Mimic").uuid);
  const edit = { kind: "aim", targets: [{ actor: await uuidOf(gm, "Mimic"), token }] };
  expect(await relay(player, "editAttack", { card, edit, dice: {} })).toBe("Unseen");
  await gm.run((uuid) => fromUuidSync(uuid).update({ disposition: -1 }).then(Boolean), token);
  await expect(player.card(1)).toContainText("Mimic");
});

test("a foe stays unnamed while it hides on another scene, and once its hidden token has gone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(async () => {
    const lurker = await Actor.create({ name: "Lurker", type: "creature" });
    await Scene.create({
      name: "Vault",
      tokens: [{ name: "Lurker", actorId: lurker.id, actorLink: true, hidden: true }],
    });
    await lurker.applyDamage(1);

    const ogre = await Actor.create({ name: "Ogre", type: "plerion-extras.denizen", system: { damage: "1d6" } });
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Shade", actorId: ogre.id, hidden: true }]);
  });
  await gm.target("Shade");
  await (await gm.open("Ogre")).locator("[data-action=ownAttack]").click();
  await expect(gm.messages.last()).toContainText("Shade");
  await gm.run(() => canvas.scene.tokens.getName("Shade").delete().then(Boolean));
  await player.reload();
  await expect(player.messages.last().locator(".die")).toHaveCount(1);
  expect(await player.page.locator("#chat").innerHTML()).not.toMatch(/Lurker|Shade/);
});
