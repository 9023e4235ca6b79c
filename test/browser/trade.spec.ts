import { button, enter, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import {
  countOf,
  dragToBuy,
  give,
  KARS,
  MARA,
  NOKTI,
  relay,
  rowOf,
  sourceOf,
  stateOf,
  update,
  uuidOf,
} from "./support/world.ts";

const GRENADE = "Stun Grenade";
const counts = async (seat: Seat, ...names: string[]) => Promise.all(names.map((name) => countOf(seat, name, GRENADE)));

async function offer(seat: Seat, sheet, to: string, count: string) {
  await button(sheet, `Give ${GRENADE}`).click();
  await seat.dialog.getByLabel("To", { exact: true }).selectOption(to);
  await field(seat.dialog, "How many?").fill(count);
  await button(seat.dialog, "Give").click();
}

test("two of five are handed over by dragging, twice, to someone full, and with no referee", async ({ table }) => {
  const player = await table.join("player1");
  await give(player, MARA, ["stun-grenade", { quantity: 5 }]);
  const sheet = await player.open(MARA);
  await offer(player, sheet, NOKTI, "2");
  expect(await player.notices()).toEqual([expect.stringContaining("No referee is online")]);

  const gm = await table.join("gm", { latency: 50 });
  await update(gm, KARS, { "system.slots": 6 });
  await offer(player, sheet, KARS, "2");
  expect(await player.notices()).toEqual([expect.stringContaining(`No room: ${KARS} would need 8 slots and have 6`)]);
  expect(await counts(gm, MARA, NOKTI, KARS)).toEqual([5, 0, 0]);

  await player.run(
    (name) =>
      game.actors
        .getName(name)
        .sheet.render({ force: true, position: { left: 0, top: 0 } })
        .then(Boolean),
    NOKTI,
  );
  await rowOf(sheet, GRENADE)
    .locator(".tile")
    .dragTo(player.window(NOKTI).locator(".portrait"), { targetPosition: { x: 60, y: 10 } });
  await field(player.dialog, "How many?").fill("6");
  await button(player.dialog, "Give").click();
  await expect(player.dialog.getByRole("alert")).toContainText("from 1 to 5");
  await field(player.dialog, "How many?").fill("2");
  await button(player.dialog, "Give").click();
  expect(await counts(gm, MARA, NOKTI)).toEqual([3, 2]);

  const item = await gm.run(([name, wanted]) => game.actors.getName(name).items.getName(wanted).uuid, [MARA, GRENADE]);
  const request = { id: "b".repeat(16), item, to: await uuidOf(gm, NOKTI), count: 1 };
  for (let time = 0; time < 2; time++) expect(await relay(player, "handOver", request)).toBeNull();
  expect(await relay(player, "handOver", { ...request, id: "c".repeat(16), count: 3 })).toBe("NotThatMany");
  expect(await counts(gm, MARA, NOKTI)).toEqual([2, 3]);
  expect([...(await player.notices()), ...(await gm.notices())]).toEqual([]);
});

test("a hand-over that is cut off is finished by the next referee, and a forged plan is not", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, ["stun-grenade", { quantity: 5 }]);
  // The two ends are written side by side, and the giver's is lost on its way.
  await gm.run(() => {
    const send = Reflect.get(WebSocket.prototype, "send");
    WebSocket.prototype.send = function (text) {
      const { type, action } = JSON.parse(text).write ?? {};
      if (type !== "Item" || action !== "update") send.call(this, text);
    };
    Hooks.once("createItem", () => practice.disconnect());
  });
  await offer(gm, await gm.open(MARA), NOKTI, "2");
  await expect(gm.page.getByRole("alert")).toContainText("The connection is lost");
  await gm.leave();

  const player = await table.join("player2");
  expect(await counts(player, MARA, NOKTI)).toEqual([5, 2]);
  const forged = { id: "x", stages: [[{ do: "actor", actor: await uuidOf(player, MARA), credits: -1000 }]] };
  await player.run((plan) => game.user.setFlag("plerion", "plan", plan).then(Boolean), JSON.stringify(forged));
  await player.leave();
  const gm2 = await table.join("gm2");
  expect(await counts(gm2, MARA, NOKTI)).toEqual([3, 2]);
  expect(await stateOf(gm2, MARA)).toMatchObject({ credits: 1100 });
  expect(await counts(await table.join("gm"), MARA, NOKTI)).toEqual([3, 2]);
});

test("a weapon changes hands with its silencer, also to an unlinked token @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const sheet = await player.open(NOKTI);
  await button(sheet, "Give Projectile Pistol").click();
  await player.dialog.getByLabel("To", { exact: true }).selectOption("Hiver, Drone (1)");
  await button(player.dialog, "Give").click();
  const [pistol, silencer] = (await sourceOf(gm, "Hiver, Drone (1)")).items.slice(-2);
  expect(silencer).toMatchObject({ name: "Silencer", system: { fittedTo: pistol._id } });
  for (const name of [NOKTI, "Hiver, Drone (2)"]) expect(await countOf(gm, name, "Silencer")).toBe(0);
});

test("credits are handed over, and an amount that will not do is refused with the reason", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const sheet = await player.open(NOKTI);
  await update(gm, NOKTI, { "system.credits": 1500 });
  await button(sheet, "Give credits").click();
  for (const [typed, fault] of [
    ["-3", "will not do"],
    ["2000", "has 1"],
    ["1.000", null],
  ]) {
    await player.dialog.getByLabel("To", { exact: true }).selectOption(MARA);
    await field(player.dialog, "Credits").fill(typed);
    await button(player.dialog, "Give").click();
    if (fault) await expect(player.dialog.getByRole("alert")).toContainText(fault);
  }
  expect(await stateOf(gm, NOKTI)).toMatchObject({ credits: 500 });
  expect(await stateOf(gm, MARA)).toMatchObject({ credits: 2100 });
});

test("with Shift, a drop is bought at its price, once, and only if it fits and is affordable", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await player.open(MARA);
  const pack = await player.openPack("equipment");
  const buy = async (name: string, label: string, count: string) => {
    await pack.getByRole("searchbox").fill(name);
    await dragToBuy(player, button(pack, name), sheet.locator(".traits"));
    await enter(field(player.dialog, label), count);
    await button(player.dialog, "Buy").click();
  };
  await buy("Arrows", "How many bundles?", "2");
  expect(await countOf(gm, MARA, "Arrows")).toBe(40);
  await buy("Energy Rifle", "How many?", "2");
  expect(await player.notices()).toEqual([expect.stringContaining("would need 11 slots")]);
  await buy("Hand Scanner", "How many?", "1");
  await expect(player.dialog.getByRole("alert")).toContainText("has 1,080");
  expect(await stateOf(gm, MARA)).toMatchObject({ credits: 1080, slots: 7 });

  const source = await gm.run(() => game.packs.get("plerion.equipment").index.getName("Arrows").uuid);
  const request = { id: "d".repeat(16), actor: await uuidOf(gm, MARA), source, bundles: 1 };
  for (let time = 0; time < 2; time++) expect(await relay(player, "buy", request)).toBeNull();
  expect(await relay(player, "buy", { ...request, actor: await uuidOf(gm, NOKTI) })).toBe("NotOwner");
  expect(await stateOf(gm, MARA)).toMatchObject({ credits: 1070, slots: 8 });
});
