/**
 * Plays an evening on the built system, and saves the world as `format-N.json`: `npx tsx test/worlds/make.ts`.
 * Run it once for each new format. The file of a format that has been released is never made again.
 */
import { FORMAT_VERSION } from "../../src/data/format.ts";
import { chart } from "../browser/support/galaxy.ts";
import { button, field, type Seat } from "../browser/support/seat.ts";
import { launch, seatCrew, SHIP } from "../browser/support/ships.ts";
import { expect } from "../browser/support/table.ts";
import {
  damage,
  give,
  KARS,
  MARA,
  NOKTI,
  openCrewScreen,
  relay,
  sourceOf,
  update,
  uuidOf,
} from "../browser/support/world.ts";
import { record } from "./record.ts";

const [DRONE, WARRIOR] = ["Hiver, Drone (1)", "Hiver, Warrior (1)"];

let requests = 0;

async function ask(seat: Seat, name: string, request: object): Promise<void> {
  const id = `saved${String(++requests).padStart(11, "0")}`;
  expect(await relay(seat, name, { id, ...request }), name).toBeNull();
}

/** Buys 20 t of ore on Forge, jumps to Crown, sells 5 t, and asks for fuel. */
async function voyage(gm: Seat, player: Seat): Promise<void> {
  await gm.close(await chart(gm));
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  const at = { ship: await uuidOf(gm, SHIP), subsector: (await sourceOf(gm, SHIP)).system.location.subsector };
  await ask(player, "trade", { ...at, world: "s1h1", good: "ores", quantity: 20, overload: false });
  await gm.loadDice(3, 4, 6, 6);
  await ask(player, "jump", { ...at, from: "s1", to: "s2", wormholes: false, known: true });
  await ask(player, "trade", { ...at, world: "s2h1", good: "ores", quantity: -5, overload: false });
  await ask(player, "refuel", { ship: at.ship, amount: 10, hours: 2, overload: false });
}

async function prepare(gm: Seat): Promise<void> {
  await launch(gm, "motorcycle");
  await launch(gm, "miner", ["Miner (1)"]);
  await update(gm, "Miner (1)", { "system.hp.value": 1 });
  await give(gm, NOKTI, ["infinity-sphere", { slots: 0 }]);
  await update(gm, NOKTI, { "system.abilities.wil": { value: 16, max: 16 } });
  await give(gm, DRONE, ["stun-grenade", { quantity: 2 }]);
  await button(await gm.tab("Tables"), "Plerion tables").click();
  await field(gm.window("Plerion tables"), "Search").fill("vice");
  await button(gm.window("Plerion tables").getByRole("group", { name: "Vice", exact: true }), "Customise").click();
  await gm.window("Vice").waitFor();
  await gm.page.keyboard.press("Escape");
  await gm.run(async (name) => {
    const actor = game.actors.getName(name);
    const [archetype] = await game.packs.get("plerion.archetypes").getDocuments();
    await Item.create(game.items.fromCompendium(archetype, { clearFolder: true }));
    await Item.create({ name: "Precursor Key", type: "gear", system: { cost: 5 } });
    await actor.createEmbeddedDocuments("Item", [{ name: "Fatigue", type: "fatigue" }]);
    Hooks.call("hotbarDrop", {}, actor.items.getName("Boarding Blade").toDragData(), 1);
  }, MARA);
}

/** Leaves a fight in its first round, with a hit of each kind: applied, waiting, and cleared with its save still due. */
async function fight(gm: Seat): Promise<void> {
  await gm.token(WARRIOR).click();
  await gm.loadDice(13, 12, 20);
  await button(await gm.tab("Combat"), "Start a fight").click();
  await gm.tab("Chat");
  await gm.table.settle();
  await damage(gm, KARS, 7);
  await gm.run(() => game.messages.contents.at(-1).delete().then(Boolean));
  await damage(gm, DRONE, 6);
  await gm.loadDice(20);
  await button(gm.messages.last(), "Roll the STR save").click();
  await gm.table.settle();
  await ask(gm, "scar", { actor: await uuidOf(gm, MARA), row: 4, results: [1] });
  await gm.loadDice(4, 9, 16);
  await gm.run(
    async ([mara, nokti, warrior]) => {
      const [attacker, psion] = [fromUuidSync(mara), fromUuidSync(nokti)];
      await attacker.rollAttack(attacker.items.getName("Boarding Blade"), { targets: [fromUuidSync(warrior)] });
      await attacker.rollSave("dex");
      await psion.items.getName("Infinity Sphere").use();
    },
    await Promise.all([MARA, NOKTI, WARRIOR].map((name) => uuidOf(gm, name))),
  );
  await button(await openCrewScreen(gm), "Ask: DEX save").click();
}

await record(`format-${FORMAT_VERSION}`, [], async (gm, player) => {
  await voyage(gm, player);
  await prepare(gm);
  await fight(gm);
});
