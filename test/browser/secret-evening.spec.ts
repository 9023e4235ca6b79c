/** A marked secret lies in every place that can hold one. An evening is played, and all that a player's screen ever showed is searched. */
import { button } from "./support/seat.ts";
import { chart, download, openTool } from "./support/galaxy.ts";
import { fit, launch, order, seatCrew, SHIP, SHIP_ROUND } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  damage,
  KARS,
  MARA,
  NOKTI,
  passDays,
  passTime,
  pick,
  press,
  relay,
  sourceOf,
  toggle,
  update,
  uuidOf,
} from "./support/world.ts";

const MARK = "Zzyzx";

/** From now on, keeps the text and the labels of everything that is put on a page, however briefly. */
function record() {
  const seen = (globalThis.seen = new Set());
  const note = (node) => {
    if (node.nodeType === Node.TEXT_NODE) seen.add(node.data);
    for (const { value } of node.attributes ?? []) seen.add(value);
    if (typeof node.value === "string") seen.add(node.value);
    for (const child of node.childNodes) note(child);
  };
  const options = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes)
      for (const node of type === "childList" ? addedNodes : [target]) note(node);
  }).observe(document.body, options);
  note(document.body);
}

async function edit(gm2, id, change) {
  expect(await relay(gm2, "subsector", { id, seed: "a", edit: change })).toBeNull();
}

test("nothing that a player's screen ever shows holds a secret", async ({ table }) => {
  test.slow();
  const [gm, gm2] = [await table.join("gm"), await table.join("gm2")];
  await gm.close(await chart(gm, ["Forge", "Crown", `${MARK} Rim`]));
  const { subsector: id } = (await sourceOf(gm, SHIP)).system.location;
  const forge = (change) => edit(gm2, id, { star: "s1", ...change });
  await forge({ do: "setStar", change: { secret: "An old rumour", secretKnown: true } });
  for (const number of [1, 2, 3]) await forge({ do: "addBody", kind: "planet", number });
  await forge({ do: "setBody", body: "s1p2", change: { secret: true } });
  await forge({ do: "setBody", body: "s1h1", change: { secret: true } });
  await forge({ do: "setBody", body: "s1h1", change: { name: `${MARK} Base` } });

  await launch(gm, "cruiser", [`${MARK} Raider`, "Trader Joe"]);
  await fit(gm, "Trader Joe", "stealth-package");
  await gm.run(async (mark) => {
    const raider = canvas.scene.tokens.getName(`${mark} Raider`);
    await raider.update({ hidden: true });
    await canvas.scene.tokens
      .getName("Trader Joe")
      .actor.items.getName("Stealth Package")
      .update({ name: `${mark} Cloak` });
    await canvas.scene.tokens
      .getName("Combat Robot (1)")
      .update({ name: `${mark} Robot`, disposition: CONST.TOKEN_DISPOSITIONS.SECRET });
    const spy = await Actor.create({
      name: `${mark} Spy`,
      type: "character",
      ownership: { default: 0 },
      system: { away: true },
    });
    await spy.toggleStatusEffect("critical");
    await game.actors.getName("Mara Koytovski").update({
      "system.notes": `<p>${mark}</p>`,
      "system.description": `<section class="secret" id="s">${mark}</section>`,
    });
    const tables = await game.packs.get("plerion.tables").getDocuments();
    for (const key of ["mission-obstacle", "space-events", "exploration-events"]) {
      const data = tables.find(({ flags }) => flags.plerion.key === key).toObject();
      await RollTable.create({
        ...data,
        ownership: { default: 0 },
        results: data.results.map((row) => ({ ...row, name: `${mark} ${key}` })),
      });
    }
  }, MARK);
  await seatCrew(gm, SHIP, [
    ["engineer", NOKTI],
    ["gunner", NOKTI],
  ]);
  await fit(gm, SHIP, "point-defence");

  const player = await table.join("player2");
  await player.run(record);
  await player.close(await player.open(MARA));
  const map = await openTool(player);
  await expect(map).toContainText(/Forge I\b.*Forge II\b/s);
  await expect(map).not.toContainText("Forge III");
  await forge({ do: "setStar", change: { secret: "" } });
  await forge({ do: "setStar", change: { secret: `${MARK} lives here` } });
  await table.settle();
  await player.close(map);

  // The referee trades on the secret world, and the player reads the ledger.
  const at = { ship: await uuidOf(gm, SHIP), subsector: id, world: "s1h1", good: "fuel", quantity: 1, overload: false };
  expect(await relay(gm2, "trade", { id: "t".repeat(16), ...at })).toBeNull();
  await player.run(() => game.plerion.openMarket().then(Boolean));
  await button(player.window("Market"), "Ledger").click();
  await expect(player.window("Market")).toContainText("an uncharted market");
  expect(await download(player, player.page.locator("[data-action=csv]"))).not.toContain(MARK);
  await player.close(player.window("Market"));

  // A hidden ship locks, fires and launches; rounds pass; the player boosts, defends and calls a shot.
  const bridge = await player.open(SHIP);
  const raider = await gm.openToken(`${MARK} Raider`);
  await order(gm, raider, "Lock on", 1);
  await passTime(gm, SHIP_ROUND);
  await order(gm, raider, "Fire", 1);
  await order(gm, raider, "Ordnance");
  await order(player, bridge, "Boost engines", 1, 1, 1);
  await pick(player, "Sickbay", "Boost engines");
  await order(player, bridge, "Point defence", 20, 1);
  await passTime(gm, SHIP_ROUND);
  await order(player, bridge, "Lock on", 1, 1);
  await passTime(gm, SHIP_ROUND);
  await order(player, bridge, "Called shot");
  await press(player, player.dialog, "Cancel");
  await order(gm, raider, "Ordnance");
  await gm.close(raider);
  await gm.run((name) => canvas.scene.tokens.getName(name).delete().then(Boolean), `${MARK} Raider`);
  await button(bridge, "Give credits").click();
  await press(player, player.dialog, "Cancel");

  // The referee pays and hurts those whom the players do not know of, and time passes for them.
  for (const [index, name] of [`${MARK} Robot`, `${MARK} Spy`].entries())
    await relay(gm2, "pay", {
      id: String(index).repeat(16),
      from: await uuidOf(gm, MARA),
      to: [await uuidOf(gm, name)],
      credits: 1,
    });
  await damage(gm, `${MARK} Robot`, 3);
  await toggle(gm, `${MARK} Spy`, "deprived");
  await update(gm, KARS, { "system.employer": await uuidOf(gm, `${MARK} Spy`) });
  await passDays(gm, 3);

  const oracles = await openTool(gm, "Oracles");
  await press(gm, oracles, /^Show/);
  await press(gm, oracles, /^Save/);
  await gm.run(async () => {
    const saved = game.journal.find(({ folder }) => folder?.flags.plerion.key === "oracles");
    await saved.update({ "ownership.default": 2 });
    await game.journal.find(({ name }) => name.endsWith("Rim")).delete();
  });
  expect(
    await relay(player, "jump", {
      id: "j".repeat(16),
      ship: at.ship,
      subsector: id,
      from: "s1",
      to: "s2",
      wormholes: false,
      known: true,
    }),
  ).toBeNull();
  await table.settle();
  expect(
    await player.run(
      (scene) => game.scenes.get(scene).notes.filter(({ entryId }) => !game.journal.has(entryId)).length,
      id,
    ),
  ).toBe(0);
  await player.run(async (scene) => {
    await game.scenes.get(scene).view();
    for (const entry of game.journal.filter(({ visible }) => visible)) await entry.sheet.render({ force: true });
  }, id);
  for (const tab of ["Actors", "Journal", "Combat", "Chat"])
    await player.page.getByRole("tab", { name: tab, exact: true }).dispatchEvent("click");
  await table.settle();

  const seen = await player.run(() => [...globalThis.seen]);
  expect(seen.filter((text) => text.includes(MARK))).toEqual([]);
  // A search of nothing would pass too.
  for (const shown of ["An old rumour", "Unseen attacker", "Crown Port", "Mission"])
    expect(seen.join(), shown).toContain(shown);
});
