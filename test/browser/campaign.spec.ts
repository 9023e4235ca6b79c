/** A campaign from an empty world to its first recap. */
import { answer, campaignOf, homeTab, recordsOf, shipOfCrew } from "./support/campaign.ts";
import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { createSpacer, damage, press, sourceOf } from "./support/world.ts";

test.use({ tableOptions: { empty: true } });

const JOB = "Many Happy Returns";

test("an empty world is started, played for a month and recapped, and all of it survives a restart", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  await button(gm.card(0), "Start a campaign").click();
  const home = gm.window("Home");
  await home.getByLabel("Seed").fill("first night");
  await home.getByLabel("Seed").press("Tab");
  await table.settle();
  const shown = () => home.locator(".start-parts p b").allTextContents();
  const drafted = await shown();
  await press(gm, home.locator("[data-part=ship]"), /Ship/);
  const rerolled = await shown();
  expect(rerolled.map((text, index) => text === drafted[index])).toEqual([
    true,
    true,
    true,
    false,
    true,
    true,
    true,
    true,
  ]);
  await press(gm, home, "Make the campaign");
  const ship = await shipOfCrew(gm);
  expect(ship).toMatchObject({ name: rerolled[3], credits: 8000 });
  expect(ship.fuel).toBeGreaterThan(0);

  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const [ada, bo] = [await createSpacer(one, "Ada"), await createSpacer(two, "Bo")];
  await table.settle();
  expect((await shipOfCrew(gm)).crew.map(({ name }) => name)).toEqual([ada, bo]);
  expect((await sourceOf(gm, ada)).system).toMatchObject({
    tie: expect.stringContaining(bo),
    hook: expect.stringMatching(/\w/),
  });
  expect((await sourceOf(gm, bo)).system.tie).toContain(ada);

  // A player takes the job, finds its pin and jumps there.
  const job = (await homeTab(one, "jobs")).getByRole("region", { name: JOB });
  await expect(job).toContainText("An uncharted system");
  await press(one, job, "Take");
  await press(one, job, /uncharted system/);
  await expect(one.window("Star map").locator(".job-pin")).toHaveCount(1);
  await gm.loadDice(6, 6);
  await press(one, one.window("Star map"), "Jump");
  const [{ place, fee, twist }] = await recordsOf(gm, "jobs");
  expect((await shipOfCrew(gm)).location.star).toBe(place.star);
  await one.close(one.window("Star map"));
  await expect(job).toContainText(place.name);

  // The site: a room, a fight, and what is found.
  await press(gm, home.getByRole("region", { name: JOB }), "Open the site");
  const site = gm.window("Sites");
  await site.locator("button.room", { hasText: "●" }).first().click();
  await press(gm, site, "The crew enters");
  await press(gm, site, "Add to a fight");
  const fight = gm.window("Fight screen");
  await press(gm, fight, "Start a fight");
  for (const name of await gm.run(() =>
    game.combat.combatants.filter(({ actor }) => actor.type === "creature").map((each) => each.name),
  ))
    await damage(gm, name, 60);
  await press(gm, fight, "End the fight");
  await press(gm, gm.dialog, "End the fight");
  await gm.close(fight);
  await site.locator("button.room", { hasText: "◆" }).first().click();
  await press(gm, site, "They find it");
  const before = await sourceOf(two, bo);
  await press(two, two.messages.last(), /^(Take|Split)$/);
  expect(await sourceOf(two, bo)).not.toEqual(before);
  await gm.close(site);

  // The referee says that it is done, and a player collects.
  await press(gm, home.getByRole("region", { name: JOB }), "Done");
  await press(two, two.messages.last(), "Pay");
  await press(two, two.dialog, "Pay");
  expect((await shipOfCrew(gm)).credits).toBe(8000 + fee);
  expect((await recordsOf(gm, "factions"))[0].standing).toBe(1);

  // A month in port, in which an instalment falls due and an ability is earned.
  const [{ owed, instalment }] = await recordsOf(gm, "debts");
  expect(instalment).toBe(owed / 20);
  await press(gm, home, "Time in port");
  await answer(
    gm,
    { days: "30", lifestyle: "poor", activity0: "train", subject0: "Welding", activity1: "work" },
    "Pass days",
  );
  expect((await sourceOf(gm, ada)).system.earned).toBe("Welding");
  expect((await shipOfCrew(gm)).credits).toBe(8000 + fee - instalment);
  const money = await homeTab(one, "money");
  await expect(money.locator(".ledger .what")).toHaveText([/^Instalment/, `Paid for: ${JOB}`, "Opening balance"]);

  await homeTab(gm, "contacts");
  const [{ name, steps }] = await recordsOf(gm, "factions");
  await press(gm, home.getByRole("region", { name }), /^(Accept the news|Advance)$/);
  await expect(two.messages.last()).toContainText(steps[0]);

  const log = await homeTab(one, "log");
  await log.getByLabel("A line for the log").fill("We kept him <b>cold</b>.");
  await log.getByLabel("A line for the log").press("Enter");
  await expect(log.locator(".log-lines li").first()).toContainText("We kept him <b>cold</b>. (Player 1)");
  await expect(log.getByLabel("A line for the log")).toHaveValue("");
  await press(gm, await homeTab(gm, "log"), "Recap");
  const recap = await two.run(
    () => game.journal.find((each) => each.name === "Recap 1" && each.visible).pages.contents[0].text.content,
  );
  for (const told of [
    `Job taken: ${JOB}`,
    "Arrives at",
    "The crew fights",
    "Paid for",
    "has learnt: Welding",
    steps[0].slice(0, 12),
    "&lt;b&gt;cold",
  ])
    expect(recap).toContain(told);

  const [known, whole] = [await campaignOf(one), await campaignOf(gm)];
  expect(known.debts).toMatchObject([{ owed: owed - instalment }]);
  expect(known.jobs[0]).toMatchObject({ title: JOB, state: "done", fee });
  expect(known.jobs.filter(({ state }) => state === "offered").length).toBeGreaterThanOrEqual(2);
  const unmet = (await recordsOf(gm, "factions")).filter(({ met }) => !met);
  expect(whole.factions).toHaveLength(known.factions.length + unmet.length);
  for (const secret of [twist, ...unmet.map((each) => each.name)])
    expect(JSON.stringify(known) + recap).not.toContain(secret);

  await table.restart({ extras: false });
  expect(await campaignOf(await table.join("gm"))).toEqual(whole);
  expect(await campaignOf(await table.join("player1"))).toEqual(known);
});
