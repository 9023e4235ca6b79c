/** One referee, logged in twice. */
import { button, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { countOf, damage, DAY, MARA, passDays, passTime, stateOf } from "./support/world.ts";

const standby = (seat: Seat) => seat.page.getByRole("status").filter({ hasText: "Another tab is in charge" });
const deprive = (gm: Seat) =>
  gm.run((name) => game.actors.getName(name).toggleStatusEffect("deprived").then(Boolean), MARA);

test("the clock and every request run once, and the other tab says so and can take over", async ({ table }) => {
  const first = await table.join("gm");
  const [second, player] = [await table.join("gm", { latency: 60 }), await table.join("player1")];
  await deprive(first);
  await passTime(first, 3 * DAY);
  await button(first.card(0), "Settle").click();
  await button(first.dialog, "Settle").click();
  // A fatigue a day, from the second day.
  expect(await countOf(player, MARA, "Fatigue")).toBe(2);
  await expect(first.messages.filter({ hasText: "fatigue" })).toHaveCount(1);
  await expect(first.messages).toHaveCount(2);
  await expect(standby(first)).toBeVisible();
  for (const seat of [second, player]) await expect(standby(seat)).toHaveCount(0);

  // The tab that stands by is the quicker, so any answer of its would come first.
  await damage(player, MARA, 1);
  await damage(first, MARA, 1);
  await expect(standby(first)).toBeVisible();
  await button(standby(first), "Take over").click();
  await expect(standby(second)).toBeVisible();
  await expect(standby(first)).toHaveCount(0);
  await Promise.all([first, second].map((seat) => button(seat.messages.last(), "Undo").dispatchEvent("click")));
  expect(await stateOf(player, MARA)).toMatchObject({ hp: 4 });
  for (const seat of [first, second, player]) expect(await seat.notices()).toEqual([]);
});

test("the tab that is left takes over, whether the other was closed or lost its connection", async ({ table }) => {
  const [first, player] = [await table.join("gm"), await table.join("player1")];
  const second = await table.join("gm");
  await expect(standby(first)).toBeVisible();
  await second.leave();
  await damage(player, MARA, 1);
  await expect(standby(first)).toHaveCount(0);

  const third = await table.join("gm");
  await deprive(first);
  await table.settle();
  await third.run(() => practice.disconnect());
  await damage(player, MARA, 1);
  await passDays(first, 2);
  expect([await stateOf(player, MARA), await countOf(player, MARA, "Fatigue")]).toMatchObject([{ hp: 3 }, 1]);
  expect(await player.notices()).toEqual([]);
});

test("a tab that was stalled does not run a request again that the other took over", async ({ table }) => {
  const seats = [await table.join("gm"), await table.join("player1"), await table.join("gm")];
  const [spare, player, stalled] = seats;
  for (const seat of seats)
    await seat.run(() => {
      globalThis.runs = 0;
      game.plerion.registerOperation("test.count", async () => (globalThis.runs += 1));
    });
  await table.settle();
  // An open alert stops the tab's scripts, as a sleeping tab's are.
  const asleep = stalled.page.waitForEvent("dialog");
  await stalled.run(() => void setTimeout(() => alert("asleep")));
  const dialog = await asleep;
  expect(await player.run(() => game.plerion.submit("test.count"))).toBe(true);
  await dialog.dismiss();
  await expect(standby(stalled)).toBeVisible();
  await table.settle();
  expect([await spare.run(() => runs), await stalled.run(() => runs)]).toEqual([1, 0]);
});

test("one of a player's two tabs leads", async ({ table }) => {
  const tabs = [await table.join("player1"), await table.join("player1")];
  await table.settle();
  expect(await Promise.all(tabs.map((tab) => tab.run(() => game.plerion.isLeadTab())))).toEqual([false, true]);
});

test("a tab or a referee that takes over waits for the tab that is at work", async ({ table }) => {
  const spare = await table.join("gm2");
  const busy = await table.join("gm2");
  const hold = (seat: Seat) =>
    seat.run(() => {
      game.plerion.registerOperation("test.hold", () => new Promise((resolve) => (globalThis.release = resolve)));
      void game.plerion.submit("test.hold");
    });
  const expectWaiting = async (next: Seat, working: Seat) => {
    await next.run(() => {
      game.plerion.registerOperation("test.next", async () => void (globalThis.ran = true));
      globalThis.done = game.plerion.submit("test.next");
    });
    await table.settle();
    expect(await next.run(() => globalThis.ran)).toBeUndefined();
    await working.run(() => release());
    expect(await next.run(() => globalThis.done)).toBe(true);
  };
  await hold(busy);
  await busy.page.waitForFunction(() => globalThis.release);
  await button(standby(spare), "Take over").click();
  await expect(standby(busy)).toBeVisible();
  await expectWaiting(spare, busy);

  await hold(spare);
  await spare.page.waitForFunction(() => globalThis.release);
  await expectWaiting(await table.join("gm"), spare);
});

test.describe("the add-on", () => {
  test.use({ extras: true });

  test("follows a player's new feat once, with the player in two tabs", async ({ table }) => {
    const [, player, other] = [await table.join("gm"), await table.join("player1"), await table.join("player1")];
    await player.dragFromPack("feats", "Fast Healer", (await player.open(MARA)).locator(".traits"));
    expect(await stateOf(player, MARA)).toMatchObject({ str: 12 + 1 });
    expect([await player.notices(), await other.notices()]).toEqual([[], []]);
  });
});
