/** A world in play, and every sheet, tool and prompt in it, for the tests that look at all of them. */
import type { Locator } from "@playwright/test";
import { chart, dealIn } from "./galaxy.ts";
import { button, type Seat } from "./seat.ts";
import { fit, launch, order, seatCrew, SHIP } from "./ships.ts";
import { attack, damage, give, KARS, MARA, NOKTI, update } from "./world.ts";

/** Leaves a card of every kind in the chat. */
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
const sidebar = (tab: string, index: number) =>
  `document.querySelectorAll("#${tab} .plerion.tools button")[${index}].click()`;

/** What opens each, then the controls to press in it. Nothing here depends on the language. */
const STOPS: Record<string, [open: string, ...presses: string[]]> = {
  character: [named(NOKTI), "summary", "[data-action=attackOptions]"],
  "hurt character": [named(MARA), "[data-action=addItem]"],
  creature: [actor("creature"), "summary", "[data-action=addToFight]"],
  vehicle: [actor("vehicle"), "[data-action=refuel]"],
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
    "[data-carry=give]",
  ],
  scar: [`game.actors.getName("${NOKTI}").itemTypes.scar[0].sheet.render({ force: true })`],
  creator: ["game.plerion.openCreator()"],
  "crew screen": ["game.plerion.openCrewScreen()", "[data-do=hazard]"],
  shipbuilder: ["game.plerion.openShipbuilder()"],
  "star map": ["game.plerion.openStarMap()", ".star[data-other=s3]", "[data-body] .summary >> nth=1"],
  market: ["game.plerion.openMarket()", "[data-tab=ledger]"],
  oracles: ["game.plerion.openOracles()", "[data-oracle=encounter]"],
  tables: [sidebar("tables", 0)],
  importer: ["game.plerion.openImporter()", "[data-do=quick]", "summary"],
  comparison: [sidebar("actors", 4)],
  "stat block": [actor("creature"), "[data-action=statBlock]"],
};

/** Calls `look` on each window, again after each press, and on any prompt that a press opens. */
export async function tour(seat: Seat, look: (window: Locator, name: string) => Promise<void>) {
  const windows = seat.page.locator(".application.plerion");
  for (const [name, [open, ...presses]] of Object.entries(STOPS)) {
    await seat.page.evaluate(`Promise.resolve(${open}).then(() => 0)`);
    await windows.first().waitFor();
    await look(windows.first(), name);
    for (const press of presses) {
      await windows.first().locator(press).first().click();
      await seat.table.settle();
      await look(windows.last(), `${name} ${press}`);
    }
    await closeAll(seat);
  }
}
