/** A world in play, and every sheet, tool and prompt in it, for the tests that look at all of them. */
import type { Locator } from "@playwright/test";
import { chart, dealIn } from "./galaxy.ts";
import { button, enter, field, type Seat } from "./seat.ts";
import { fit, launch, order, seatCrew, SHIP } from "./ships.ts";
import { attack, attackButton, damage, give, KARS, MARA, NOKTI, update } from "./world.ts";

/** Leaves a card of every kind in the chat. The add-on must be on. */
export async function play(gm: Seat) {
  await give(gm, NOKTI, "pyrokinesis", "stimulants-dispenser", "energy-rifle");
  await launch(gm, "cruiser");
  await launch(gm, "apc");
  await fit(gm, SHIP, "ecm-array", "point-defence");
  await seatCrew(gm, SHIP, [
    ["pilot", NOKTI],
    ["gunner", NOKTI],
    ["engineer", KARS],
  ]);
  await update(gm, SHIP, { "system.credits": 5_000_000 });
  const map = await chart(gm);
  await button(map, "Market").click();
  await dealIn(gm.window("Market"), "Buy", "Ores").click();
  await order(gm, gm.dialog, "Buy");
  await closeAll(gm);

  await gm.target("Hiver, Drone (1)", "Hiver, Drone (2)");
  await attack(gm, NOKTI, "Frag Grenade", [4, 4]);
  await damage(gm, NOKTI, 5);
  await damage(gm, MARA, 8);
  await gm.loadDice(6);
  await damage(gm, SHIP, 6);
  await gm.run(async (name) => {
    const actor = game.actors.getName(name);
    await actor.rollSave("dex", { stance: "impaired" });
    await actor.items.getName("Flashlight").use();
    await game.time.advance(600);
  }, MARA);
  await gm.table.settle();
  await button(await gm.tab("Actors"), "New adventurer").click();
  await enter(field(gm.window("New adventurer"), "Name"), "Wren");
  await button(gm.window("New adventurer"), "Wizard").click();
  await button(gm.window("New adventurer"), "Create").click();
  await button(gm.window("Wren"), "Roll DEX").click();
  await button(gm.window("Wren"), "Shop").click();
  await button(gm.window("Shop"), /^Buy Martial Weapon/).click();
  await gm.close(gm.window("Shop"));
  await attackButton(gm.window("Wren"), "Martial Weapon").click();
  await gm.table.settle();
  await closeAll(gm);
  await gm.tab("Chat");
  await gm.table.settle();
}

export async function closeAll(seat: Seat) {
  await seat.run(async () => {
    for (const app of foundry.applications.instances.values()) if (app.element?.matches(".plerion")) await app.close();
  });
}

const actor = (type: string) => `game.actors.find((each) => each.type === "${type}").sheet.render({ force: true })`;
const named = (name: string) => `game.actors.getName("${name}").sheet.render({ force: true })`;
const item = (pack: string, type: string) =>
  `game.packs.get("plerion.${pack}").getDocuments().then(async (all) =>
    (await Item.create(game.items.fromCompendium(all.find((each) => each.type === "${type}")))).sheet.render({ force: true }))`;
const extra = (pack: string, name: "Actor" | "Item") =>
  `game.packs.get("plerion-extras.${pack}").getDocuments().then(async ([first]) =>
    (await ${name}.create(first.toObject())).sheet.render({ force: true }))`;
const extrasTool = (tab: string) => `document.querySelector("#${tab} [data-owner=plerion-extras] button").click()`;
const sidebar = (tab: string, index: number) =>
  `document.querySelectorAll("#${tab} .plerion.tools button")[${index}].click()`;

/** What opens each, then the controls to press in it. Nothing here depends on the language. */
export const STOPS: Record<string, [open: string, ...presses: string[]]> = {
  character: [named(NOKTI), "summary", "[data-action=attackOptions]"],
  "hurt character": [named(MARA), "[data-action=addItem]"],
  creature: [actor("creature"), "summary", "[data-action=addToFight]"],
  vehicle: [actor("vehicle"), "[data-action=toggleCompact]", "[data-action=refuel]"],
  "crew's ship": [named(SHIP), "[data-action=addEffect]"],
  cruiser: [named("Cruiser"), "[data-order=boostWeapons]"],
  ...Object.fromEntries(
    Object.entries({
      equipment: ["weapon", "armor", "gear"],
      cybernetics: ["implant"],
      talents: ["talent"],
      archetypes: ["archetype"],
      modules: ["module", "cargo"],
    }).flatMap(([pack, types]) => types.map((type) => [type, [item(pack, type)]])),
  ),
  "carried item": [
    `game.actors.getName("${MARA}").items.getName("Rations").sheet.render({ force: true })`,
    "[data-action=give]",
  ],
  scar: [`game.actors.getName("${NOKTI}").itemTypes.scar[0].sheet.render({ force: true })`],
  "item's effects": [item("talents", "talent"), "[data-press=add][data-action=editEffects]"],
  homebrew: [
    `game.settings.set("plerion", "ownTerms", { tags: { "own-cryo": { label: "Cryo", effects: [{ lasts: 2 }] } }, conditions: { "own-frozen": { label: "Frozen" } } })
      .then(() => game.plerion.openTool("homebrew"))`,
    "[data-action=houseRules]",
  ],
  creator: ["game.plerion.openCreator()"],
  home: ["game.plerion.openCrewScreen()", "[data-action=hazard]"],
  fight: ["game.plerion.openFight()", "[data-action=start]", "[data-action=pick]", "[data-action=addFoes]"],
  shop: ["game.plerion.openShop()", "[data-action=add]", "[data-mode=sell]"],
  days: ["game.plerion.openCrewScreen()", "[data-action=days]"],
  shipbuilder: ["game.plerion.openShipbuilder()"],
  "star map": ["game.plerion.openStarMap()", ".star[data-other=s3]", "[data-action=editWorld]", ".orbit >> nth=1"],
  site: [
    "game.plerion.openSites()",
    "[data-action=create]",
    "[data-room=r1].button",
    "[data-action=editing]",
    "[data-action=pick]",
  ],
  campaign: ["game.plerion.openCrewScreen()", "[data-tab=setup]", "[data-action=editCrew]"],
  jobs: [
    'game.plerion.startCampaign({ seed: "tour" }).then(game.plerion.openCrewScreen)',
    "[data-tab=jobs]",
    "[data-action=editJob]",
  ],
  records: [
    "game.plerion.openCrewScreen()",
    "[data-tab=contacts]",
    "[data-tab=money]",
    "[data-tab=log]",
    "[data-tab=crew]",
    "[data-action=port]",
  ],
  market: ["game.plerion.openMarket()", "[data-tab=ledger]"],
  oracles: ["game.plerion.openOracles()", "[data-oracle=encounter]"],
  tables: [sidebar("tables", 0)],
  "pasted blocks": [
    `game.plerion.openImporter().then(() => Object.assign(document.querySelector(".desk textarea"),
      { value: "Hound\\n4 HP, 5/12 STR, bite (d6)\\n\\nIda Voss 8A5947 Age 34" }).dispatchEvent(new Event("change", { bubbles: true })))`,
  ],
  importer: ["game.plerion.openImporter()", "[data-action=quick]", "summary"],
  comparison: [sidebar("actors", 4)],
  "stat block": [actor("creature"), "[data-action=statBlock]"],
  fatigue: [`Item.create({ name: "Fatigue", type: "fatigue" }).then(({ sheet }) => sheet.render({ force: true }))`],
  "self-check": [`new (game.settings.menus.get("plerion.selfCheck").type)().render({ force: true })`],
  adventurer: [named("Wren"), "[data-action=shop]"],
  "new adventurer": [extrasTool("actors")],
  denizen: [extra("hirelings", "Actor")],
  "dungeon gear": [extra("dungeon-gear", "Item")],
  spirit: [extra("spirits", "Item")],
  TPK: [
    extrasTool("journal"),
    "[data-action=create]",
    "[data-action=sit]",
    "[data-action=begin]",
    "[data-action=roll]",
  ],
};

/** Calls `look` on the chat, on each window, again after each press, and on any prompt that a press opens. */
export async function tour(seat: Seat, look: (window: Locator, name: string) => Promise<void>) {
  const windows = seat.page.locator(".application.plerion");
  await look(seat.page.locator("#chat .chat-log"), "cards");
  for (const [name, [open, ...presses]] of Object.entries(STOPS)) {
    await seat.page.evaluate(`Promise.resolve(${open}).then(() => 0)`);
    await windows.first().waitFor();
    await seat.table.settle();
    await look(windows.first(), name);
    for (const press of presses) {
      await windows.first().locator(press).first().click();
      await seat.table.settle();
      await look(windows.last(), `${name} ${press}`);
    }
    await closeAll(seat);
  }
}
