import { button, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { HOUR, passTime } from "./support/world.ts";

/** Everything that the server stores, as this client holds it. */
function worldOf(seat: Seat) {
  return seat.run(() => {
    const names = ["actors", "items", "scenes", "journal", "folders", "messages", "combats", "tables"];
    // The relay keeps its own books in the users' flags.
    const users = game.users.map((user) => ({ ...user.toObject(), flags: null }));
    const settings = [...game.settings.settings.keys()].map((id) => game.settings.get(...id.split(".")));
    return {
      settings,
      users,
      ...Object.fromEntries(names.map((name) => [name, game[name].map((each) => each.toObject())])),
    };
  });
}

async function start(gm: Seat) {
  await button(await gm.tab("Settings"), "Self-check").click();
  const check = gm.window("Self-check");
  await button(check, "Run the self-check").click();
  return check;
}

test("the self-check passes, unseen by a player, and leaves the world as it was", async ({ table }) => {
  const [, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const gm = await table.join("gm");
  await expect(button(await player.tab("Settings"), "Self-check")).toHaveCount(0);
  await passTime(gm, HOUR);
  await gm.run(() => game.plerion.openOracles());
  const before = await worldOf(player);
  await player.run(() => {
    globalThis.made = [];
    for (const name of ["Actor", "Item", "Scene", "JournalEntry", "ChatMessage"])
      Hooks.on(`create${name}`, (each) => made.push(each.visible ? "seen" : (each.type ?? name)));
  });

  const check = await start(gm);
  await expect(check.getByRole("status")).toHaveText(/^Nothing failed.* Skipped: 0\.$/, { timeout: 60_000 });
  await table.settle();
  expect(await worldOf(player)).toEqual(before);
  const types = await gm.run(() => [...Actor.TYPES, ...Item.TYPES]);
  expect(new Set(await player.run(() => made))).toEqual(new Set([...types, "attack", "Scene", "JournalEntry"]));
  expect([await gm.notices(), await player.notices()]).toEqual([[], []]);
  await expect(gm.page.locator(".application .window-title")).toHaveText(["Oracles", "Self-check"]);

  const report = await field(check, "Report").inputValue();
  expect(report).toMatch(new RegExp(`^Plerion [\\d.]+, Foundry ${table.generation}\\.`));
  expect(report).toContain(`in ${await gm.run(() => game.packs.size)} compendiums`);
  for (const tool of ["New spacer", "Star map", "Oracles", "Rules", "Stat block"])
    expect(report).toContain(`[ok] Tool: ${tool}`);
  expect(report).toContain("[ok] A second tab\n    This tab is in charge, and the other reaches it.");
  expect(report).toContain("[ok] A player’s request\n    Users who answered: 1.");
  await button(check, "Copy the report").click();
  const chat = field(await gm.tab("Chat"), "Chat message");
  await chat.press("ControlOrMeta+V");
  await expect(chat).toHaveValue(/^Plerion .*\[ok\] Removing the temporary documents$/);
});

test.describe("with the add-on and a campaign", () => {
  test.use({ extras: true });

  test("it checks those too, and names a record that is damaged", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.run(async () => {
      await game.plerion.startCampaign({ seed: "check" });
      await game.journal
        .get("plerionCampaignX")
        .pages.get("pleriondebtsXXXX")
        .update({ "system.rows.odd": { owed: "much" } });
    });
    await table.settle();
    const before = await worldOf(gm);
    const check = await start(gm);
    await expect(check.getByRole("status")).toHaveText(/Skipped: \d/, { timeout: 60_000 });
    const report = await field(check, "Report").inputValue();
    for (const step of ["its sheets", "its windows", "its compendiums"])
      expect(report).toContain(`[ok] The add-on: ${step}`);
    expect(report.match(/^\[(?!ok|skip).*\n.*/gm)).toEqual([
      expect.stringMatching(/This world’s campaign[^]*debts\.odd/),
    ]);
    expect(await worldOf(gm)).toEqual(before);
  });
});

test("it names what is broken and still tidies up, even after a reload midway @full", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settle();
  const before = await worldOf(gm);
  await gm.page.route("**/galaxy/oracles.hbs", (route) => route.fulfill({ body: "<p>PLERION.Untranslated</p>" }));
  await gm.run(() => {
    game.packs.delete("plerion.talents-it");
    // Modules that lose a part of an update, veto a type of item, and throw in a hook.
    Hooks.on("preUpdateActor", (actor, { system }) => actor.isToken || delete system?.hp);
    Hooks.on("preCreateItem", ({ type }) => type !== "cargo");
    Hooks.once("renderVehicleSheet", () => {
      throw new Error(`No ${location.origin}/module.js`);
    });
  });
  const check = await start(gm);
  await expect(check.getByRole("status")).toContainText("Something is wrong. Failed: 7.", { timeout: 60_000 });
  const report = await field(check, "Report").inputValue();
  expect(report.match(/(?<=^\[FAILED\] ).*/gm)).toEqual([
    "Compendiums",
    "Sheet: Vehicle",
    "Sheet: Cargo",
    "Damage and Undo",
    "An effect through a hit",
    "Tool: Oracles",
    "Tool: Stat block",
  ]);
  for (const reason of ["talents-it", "No /module.js", "is [6,10], and should be [0,10]", "PLERION.Untranslated"])
    expect(report).toContain(reason);
  expect(report).not.toContain(new URL(table.url).host);
  expect(await worldOf(gm)).toEqual(before);

  // The connection is cut with a subsector half built, and then the page is reloaded.
  await gm.run(() => Hooks.once("preCreateScene", () => void (globalThis.cut = [practice.disconnect()])));
  await button(check, "Run the self-check").click();
  await gm.page.waitForFunction(() => globalThis.cut);
  expect(await worldOf(gm)).not.toEqual(before);
  await gm.reloadMidway();
  await expect.poll(() => worldOf(gm)).toEqual(before);
  expect(table.problems.splice(0)).toEqual([expect.stringContaining("module.js")]);
});

test("it finds a leak of rights, blind tokens, a missing icon and a broken relay, from a second tab @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [player] = [await table.join("player1"), await table.join("gm")];
  await player.run(() => Hooks.on("preUpdateUser", (_user, { flags }) => !flags.plerion.request));
  await gm.run(() => {
    Hooks.on("preCreateActor", ({ type }) => {
      if (type === "character")
        new Actor.implementation({ name: "Other", type }).updateSource({ ownership: { default: 1 } });
    });
    Hooks.on("preCreateToken", (token) => void token.updateSource({ sight: { enabled: false } }));
    Hooks.on("preCreateActiveEffect", (effect) => {
      if (effect.statuses.size > 0 && game.release.generation > 13) effect.updateSource({ showIcon: 0 });
    });
  });
  const check = await start(gm);
  await expect(check.getByRole("status")).toContainText("Something is wrong.", { timeout: 60_000 });
  const report = await field(check, "Report").inputValue();
  expect(report.match(/(?<=^\[FAILED\] ).*/gm)).toEqual([
    "A player’s request",
    "Rights after making a character",
    "A character’s sight",
    ...(table.generation === 14 ? ["A condition’s icon"] : []),
  ]);
  expect(report).toContain("[ok] A second tab\n    The other tab is in charge, and this one reaches it.");
});
