/** Days pass once, in order, with a preview, and can be taken back. */
import { button } from "./support/seat.ts";
import { chart } from "./support/galaxy.ts";
import { fit, order, seatCrew, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  countOf,
  damage,
  DAY,
  give,
  HOUR,
  KARS,
  MARA,
  NOKTI,
  openCrewScreen,
  passDays,
  passTime,
  press,
  relay,
  rowMenu,
  rowOf,
  sourceOf,
  stateOf,
  toggle,
  update,
  uuidOf,
} from "./support/world.ts";

const YEAR = 365 * DAY;
const clock = (gm) => gm.run(() => game.time.worldTime);

/** All that time could change, less the marks of plans and the ids of what is made again. */
function snapshot(gm) {
  return gm.table.settle().then(() =>
    gm.run(() => {
      const plain = (key, value) =>
        ["_stats", "done", "receipts"].includes(key)
          ? undefined
          : key === "items"
            ? value.toSorted((a, b) => a._id.localeCompare(b._id))
            : value;
      const actors = game.actors.map((actor) => ({
        ...actor.toObject(),
        effects: actor.effects
          .map(({ statuses, flags }) => [...statuses, flags.plerion?.since, flags.plerion?.counted ?? 0])
          .sort(),
      }));
      return JSON.parse(
        JSON.stringify(
          [actors, game.time.worldTime, game.plerion.timerTime(), game.settings.get("plerion", "upkeepDay")],
          plain,
        ),
      );
    }),
  );
}

test("a week on the defaults is previewed, feeds, rests and charges the crew, and spares a newcomer", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(gm, MARA, { system: { hp: { value: 1 }, abilities: { str: { value: 7 } } } });
  const screen = await openCrewScreen(gm);
  await button(screen, "Week").click();
  await expect(gm.dialog.locator(".preview")).toContainText(`${MARA}: living expenses −280, +4 HP, +5 STR`);
  await gm.dialog.getByLabel("Where is the crew?").selectOption("field");
  await expect(gm.dialog.locator(".preview")).toContainText("days with nothing to eat: 4");
  await gm.dialog.getByLabel("Where is the crew?").selectOption("port");
  expect(await clock(gm)).toBe(0);

  // What is confirmed is what was shown.
  await update(gm, NOKTI, { "system.lifestyle": "rich" });
  await press(gm, gm.dialog, "Week");
  await expect(gm.dialog).toContainText("has changed since it was shown");
  await update(gm, NOKTI, { "system.lifestyle": "average" });
  await gm.dialog.getByLabel("Count meals").dblclick();
  await press(gm, gm.dialog, "Week");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, str: 12, credits: 1100 - 7 * 42, conditions: [] });
  for (const name of [MARA, NOKTI, KARS])
    expect([await countOf(gm, name, "Rations"), await countOf(gm, name, "Fatigue")]).toEqual([3, 0]);
  await expect(button(player.messages.last(), "Undo")).toHaveCount(0);
  await expect(button(screen, "Settle")).toHaveCount(0);

  await passTime(gm, 7 * DAY);
  await gm.run(() => Actor.create({ name: "Newcomer", type: "character", system: { credits: 500 } }).then(Boolean));
  await button(screen, "Settle").click();
  await press(gm, gm.dialog, "Settle");
  expect([await stateOf(gm, "Newcomer"), await stateOf(gm, NOKTI)]).toMatchObject([
    { credits: 500, conditions: [] },
    { credits: 340 },
  ]);
  await expect(gm.card(1)).toContainText("These days are settled.");
});

test("Undo restores everything that days changed, latest first", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, NOKTI, ["reinforced-skeleton", { servicedAt: -170 * DAY }]);
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  await update(gm, SHIP, { "system.state.effects": [{ id: "f", kind: "fire", victim: null, name: "", at: 0 }] });
  await update(gm, NOKTI, { "system.hp.value": 3 });
  await damage(gm, NOKTI, 4);
  await toggle(gm, KARS, "critical");
  await toggle(gm, MARA, "stunned");
  const first = await snapshot(gm);
  await passDays(gm, 1);
  const [second, earlier] = [await snapshot(gm), gm.messages.filter({ hasText: "Days settled: 1," })];
  await expect(earlier).toContainText(/has died.*the fire is put out/s);

  const screen = await openCrewScreen(gm);
  await button(screen, "Pass days").click();
  await gm.dialog.waitFor();
  await gm.page.keyboard.type("60");
  await gm.dialog.getByLabel("Where is the crew?").selectOption("field");
  await press(gm, gm.dialog, "Pass days");
  const { items } = await sourceOf(gm, MARA);
  expect(items.filter(({ type }) => type === "fatigue").map(({ system }) => system.quantity)).toEqual([56]);
  await expect(gm.messages.filter({ hasText: "implant overload" })).not.toHaveCount(0);
  await expect(gm.dialog).toHaveCount(2);

  await press(gm, earlier, "Undo");
  expect(await gm.notices()).toEqual([expect.stringContaining("First undo whatever moved it")]);
  const later = gm.messages.filter({ hasText: "Days settled: 60," });
  await button(later, "Undo").dblclick();
  expect(await snapshot(gm)).toEqual(second);
  await expect(later).toContainText("Undone by Referee.");
  await expect(gm.dialog).toHaveCount(0);
  await expect(gm.messages.filter({ hasText: "implant overload" })).toHaveCount(0);
  await gm.reload();
  await press(gm, earlier, "Undo");
  expect(await gm.notices()).toEqual([]);
  expect(await snapshot(gm)).toEqual(first);
});

test("a calendar that sets the date away and back changes nothing, and makes no day free", async ({ table }) => {
  const gm = await table.join("gm");
  await toggle(gm, MARA, "deprived");
  await passTime(gm, 60);
  await toggle(gm, NOKTI, "critical");
  const before = await snapshot(gm);
  for (const years of [5, 200, -3]) {
    await passTime(gm, years * YEAR);
    expect((await stateOf(gm, NOKTI)).conditions).toEqual(["critical"]);
    if (years === 200) {
      await button(gm.messages.last(), "Settle").click();
      await expect(gm.dialog).toContainText("the limit is 36,600");
      await button(gm.dialog, "Cancel").click();
    }
    await passTime(gm, -years * YEAR);
    expect(await snapshot(gm)).toEqual(before);
  }

  await passTime(gm, YEAR);
  await press(gm, gm.messages.last(), "Only set the date");
  const sheet = await gm.open(NOKTI);
  await expect(button(sheet, "Critical damage")).toContainText("60 minutes");
  await gm.close(sheet);
  await passTime(gm, -YEAR);
  const screen = await openCrewScreen(gm);
  for (let day = 0; day < 3; day++) {
    await button(screen, "End the day").click();
    await press(gm, gm.dialog, "End the day");
  }
  expect([await stateOf(gm, MARA), await countOf(gm, MARA, "Fatigue")]).toMatchObject([{ credits: 1100 - 3 * 42 }, 2]);
  expect((await stateOf(gm, NOKTI)).conditions).toContain("dead");
});

test("meals by hand count for their days, and Life Support and stasis matter aboard", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await player.open(MARA);
  for (let day = 0; day < 3; day++) {
    await press(player, sheet, "Use Rations");
    await passTime(gm, DAY);
  }
  const settle = async (where) => {
    await button(gm.messages.last(), "Settle").click();
    await gm.dialog.getByLabel("Where is the crew?").selectOption(where);
    await press(gm, gm.dialog, "Settle");
  };
  await settle("field");
  expect(await stateOf(gm, MARA)).toMatchObject({ conditions: [], credits: 1094 });

  await fit(gm, SHIP, "cryogenic-stasis-chambers");
  await player.close(sheet);
  await button(await player.open(SHIP), "Put to sleep").click();
  await press(player, player.dialog, "Put to sleep");
  await give(gm, NOKTI, "rations");
  await press(gm, rowOf(await gm.open(SHIP), "Life Support"), /damaged/i);
  await passTime(gm, 2 * DAY);
  await settle("aboard");
  expect([await stateOf(gm, MARA), await stateOf(gm, NOKTI)]).toMatchObject([
    { conditions: [] },
    { conditions: ["deprived"], credits: 900 },
  ]);
  await expect(player.messages.last()).toContainText(/no Life Support or sealed suit: 2.*Details.*days in stasis: 2/s);
});

test("passDays is for referees, takes whole days, and counts each call", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  expect(await player.run(() => game.plerion.passDays(1))).toBeNull();
  for (const days of [-1, 1.5, "2", 1e9])
    expect(await gm.run((given) => game.plerion.passDays(given).catch(({ name }) => name), days)).toBe("RangeError");
  await gm.run(() => Promise.all([game.plerion.passDays(2), game.plerion.passDays(2)]));
  expect([await clock(gm), (await stateOf(gm, NOKTI)).credits]).toEqual([4 * DAY, 740]);
});

test("a clock that was turned back and played on makes no day free when it passes the old time", async ({ table }) => {
  const gm = await table.join("gm");
  await passDays(gm, 2);
  await passTime(gm, -DAY);
  await gm.run((name) => game.actors.getName(name).rollSave("dex").then(Boolean), MARA);
  await passTime(gm, DAY);
  await expect(button(gm.messages.last(), "Settle")).toBeVisible();
});

test("Undo of Only set the date still spares a newcomer, and a hidden character's days are for the referee", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await passTime(gm, 7 * DAY);
  await gm.run(() =>
    Actor.create({ name: "Spy", type: "character", ownership: { default: 0 }, system: { credits: 500 } }).then(Boolean),
  );
  await press(gm, gm.messages.last(), "Only set the date");
  await press(gm, gm.messages.last(), "Undo");
  await passDays(gm, 1);
  expect(await stateOf(gm, "Spy")).toMatchObject({ credits: 460 });
  await expect(gm.messages.last()).toContainText(/Spy.*40/);
  await expect(player.page.locator("#chat")).not.toContainText("Spy");
});

test("a rest from the sheet can be undone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await damage(gm, MARA, 3);
  await press(player, await player.open(MARA), "Short rest");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5 });
  await press(player, player.messages.last(), "Undo");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 2 });
});

test("a death for want of aid goes with the hit that is undone", async ({ table }) => {
  const gm = await table.join("gm");
  await damage(gm, MARA, 7);
  const hit = gm.messages.filter({ has: gm.page.locator(".attack-card") });
  await order(gm, hit, "Roll the STR save", 20);
  await passTime(gm, HOUR);
  expect((await stateOf(gm, MARA)).conditions).toContain("dead");
  await press(gm, hit, "Undo");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, conditions: [] });
});

test("days are undone only after the hits that followed them, and despite someone who is gone", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, MARA, { "system.hp.value": 1 });
  await passDays(gm, 7);
  const days = gm.messages.filter({ hasText: "Days settled" });
  await damage(gm, MARA, 4);
  await press(gm, days, "Undo");
  expect(await gm.notices()).toEqual([expect.stringContaining("Undo the later hits first")]);
  await press(gm, gm.messages.last(), "Undo");
  await gm.run((name) => game.actors.getName(name).delete().then(Boolean), NOKTI);
  await press(gm, days, "Undo");
  expect([await stateOf(gm, MARA), await gm.notices()]).toMatchObject([{ hp: 1, credits: 1100 }, []]);
});

test("a jump says who would die on the way, and leaves a fuel order behind", async ({ table }) => {
  const gm = await table.join("gm");
  const map = await chart(gm);
  await toggle(gm, KARS, "critical");
  expect(
    await relay(gm, "refuel", {
      id: "f".repeat(16),
      ship: await uuidOf(gm, SHIP),
      amount: 1,
      hours: 1,
      overload: false,
    }),
  ).toBeNull();
  await map.locator(".star[data-other=s2]").click();
  await button(map, "Jump").click();
  await expect(gm.dialog).toContainText(`${KARS} would die in that time`);
  await press(gm, gm.dialog, "Cancel");
  expect(await gm.run(() => game.time.worldTime)).toBe(0);
  await button(map, "Jump").click();
  await order(gm, gm.dialog, "Jump", 6);
  expect((await sourceOf(gm, SHIP)).system).toMatchObject({ location: { star: "s2" }, state: { jobs: [] } });
});

test("a sleeper works no seat, and is not asleep on a copy of the ship", async ({ table }) => {
  const gm = await table.join("gm");
  await fit(gm, SHIP, "cryogenic-stasis-chambers");
  await update(gm, SHIP, { "system.crew": [] });
  const change = { kind: "sleep", actor: await uuidOf(gm, MARA) };
  expect(await relay(gm, "berth", { ship: await uuidOf(gm, SHIP), change })).toBeNull();
  await rowMenu(gm, "Actors", SHIP, "Duplicate");
  expect((await sourceOf(gm, `${SHIP} (Copy)`)).system.state.sleepers).toEqual([]);
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  await expect(button(await gm.open(MARA), "Plot a course")).toHaveAccessibleDescription(/in stasis/);
});
