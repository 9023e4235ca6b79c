/** A campaign beside the straight path. */
import { answer, campaignOf, homeTab, recordsOf, shipOfCrew } from "./support/campaign.ts";
import { chart } from "./support/galaxy.ts";
import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { DAY, MARA, passTime, press, sourceOf } from "./support/world.ts";

const cardSaying = (seat, text) => seat.messages.filter({ hasText: text }).last();

test("freight is typed, carried, delivered and paid once, and outlives its star", async ({ table }) => {
  const gm = await table.join("gm");
  const map = await chart(gm);
  await gm.close(map);
  await gm.run(() => game.plerion.startCampaign({ seed: 1 }));
  const home = await homeTab(gm, "jobs");
  await press(gm, home, "Write a job");
  await answer(gm, { title: "Ice", fee: "-5", tonnes: "10" }, "Save");
  await expect(gm.dialog.getByRole("alert")).toContainText("Fee");
  await expect(gm.dialog.locator("[name=fee]")).toBeFocused();
  await answer(gm, { fee: "900" }, "Save");
  const job = home.getByRole("region", { name: "Ice", exact: true });
  await press(gm, job, "Take");
  expect(await gm.notices()).toEqual([expect.stringContaining("where the crew already is")]);
  await press(gm, job, "Edit Ice");
  const crown = await gm.dialog.locator("[name=place] option", { hasText: "Crown" }).first().getAttribute("value");
  await answer(gm, { place: crown }, "Save");
  await press(gm, job, "Take");
  const aboard = async () => (await sourceOf(gm, "Second Wind")).items.some(({ name }) => name === "Freight: Ice");
  expect(await aboard()).toBe(true);

  await press(gm, job, /Crown/);
  await gm.loadDice(1, 1);
  await press(gm, map, "Jump");
  await gm.close(map);
  expect(await aboard()).toBe(false);
  const { credits } = await shipOfCrew(gm);
  await press(gm, cardSaying(gm, "Delivered: Ice"), "Pay");
  await press(gm, gm.dialog, "Pay");
  expect((await shipOfCrew(gm)).credits).toBe(credits + 900);
  await expect(button(job, "Pay")).toHaveCount(0);
  await press(gm, cardSaying(gm, "Paid for: Ice"), "Undo");
  expect((await shipOfCrew(gm)).credits).toBe(credits);

  await gm.run(async () => {
    await game.journal.find(({ pages }) => pages.some(({ type }) => type === "subsector")).delete();
    await game.actors.getName("Second Wind").delete();
  });
  await expect(button(job, "Pay")).toBeVisible();
  await expect(await homeTab(gm, "contacts")).toContainText("no longer on any chart");
  for (const tab of ["money", "log"]) await expect((await homeTab(gm, tab)).locator(".home-page")).toContainText(/\w/);
});

test("a campaign's dates, recaps and strangers hold when things are undone or passed over", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(() => game.plerion.startCampaign({ seed: 2 }));
  const offered = async () => (await campaignOf(gm)).jobs.filter(({ state }) => state === "offered");
  const board = await offered();
  await gm.run(() => game.plerion.passDays(61));
  await table.settle();
  expect(await offered()).not.toEqual(board);
  await press(gm, gm.messages.filter({ has: gm.page.getByRole("button", { name: "Undo" }) }).last(), "Undo");
  expect(await offered()).toEqual(board);

  // A job that is taken on a day which is then passed over keeps the days that it allowed.
  await passTime(gm, 20 * DAY);
  const home = await homeTab(gm, "jobs");
  const job = home.getByRole("region", { name: "Many Happy Returns" });
  await press(gm, job, "Take");
  await press(gm, home, "Only set the date");
  const [{ days, deadline }] = await recordsOf(gm, "jobs");
  expect(deadline).toBe(days);

  await press(gm, job, "Done");
  const done = cardSaying(gm, "The fee is");
  await press(gm, done, "Pay");
  await press(gm, gm.dialog, "Pay");
  await press(gm, done, "Undo");
  expect(await gm.notices()).toEqual([expect.stringMatching(/changed/)]);

  // The line that follows one that was recapped and undone is in the next recap.
  await press(gm, await homeTab(gm, "log"), "Recap");
  await press(gm, cardSaying(gm, "Paid for"), "Undo");
  await gm.run(() => game.plerion.askOracle({ question: "Is it raining?" }));
  await gm.close(gm.window("Recap 1"));
  await press(gm, home, "Recap");
  expect(await gm.run(() => game.journal.getName("Recap 2").pages.contents[0].text.content)).toContain("raining");
  await gm.close(gm.window("Recap 2"));

  const stranger = (await recordsOf(gm, "factions")).find(({ met }) => !met);
  await (
    await homeTab(gm, "contacts")
  )
    .getByRole("region", { name: stranger.name })
    .locator("[data-action=leaderActor]")
    .click();
  await table.settle();
  expect(await player.run((id) => game.actors.get(id).visible, stranger.id)).toBe(false);
});

test("a lone spacer takes a d4 off their saves, and only while they are alone", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(async (name) => {
    await game.settings.set("plerion", "loneSpacer", true);
    await game.actors.getName(name).update({ "system.abilities.dex": { value: 10, max: 10 } });
  }, MARA);
  const save = async (...dice) => {
    await gm.loadDice(...dice);
    await gm.run((name) => game.actors.getName(name).rollSave("dex").then(Boolean), MARA);
    return gm.messages.last();
  };
  await expect(await save(13)).toContainText("Fail");
  await gm.run(async (name) => {
    const others = game.actors.filter((actor) => actor.type === "character" && actor.name !== name);
    await Actor.deleteDocuments(others.map(({ id }) => id));
  }, MARA);
  await expect(await save(13, 3)).toContainText("Pass");
});
