/**
 * Plays each of the add-on's sets, and saves the world as `extras-N.json`: `npx tsx test/worlds/make-extras.ts`.
 * Run it once for each new format of the add-on's. The file of a format that has been released is never made again.
 */
import { FORMAT_VERSION } from "../../src/extras/shared/format.ts";
import { button, type Seat } from "../browser/support/seat.ts";
import { expect } from "../browser/support/table.ts";
import { attackButton, MARA, NOKTI, relay, update, uuidOf } from "../browser/support/world.ts";
import { record } from "./record.ts";

const ROBOT = "Combat Robot (1)";

async function ask(seat: Seat, name: string, request: object): Promise<void> {
  expect(await relay(seat, `module:plerion-extras.${name}`, request), name).toBeNull();
  await seat.table.settle();
}

function give(gm: Seat, name: string, pack: string, keys: string[]): Promise<void> {
  return gm.run(
    async ([owner, id, wanted]) => {
      const entries = await game.packs.get(`plerion-extras.${id}`).getDocuments();
      const items = entries.filter(({ system }) => wanted.includes(system.key));
      const data = items.map((item) => game.items.fromCompendium(item, { clearFolder: true }));
      await game.actors.getName(owner).createEmbeddedDocuments("Item", data);
    },
    [name, pack, keys] as const,
  );
}

/** Mara hits the robot twice. The first injury is suffered, and the second is still to be rolled. */
async function injuries(gm: Seat, player: Seat): Promise<void> {
  await update(gm, ROBOT, { "flags.plerion-extras": { construct: true, manyLegs: true } });
  const robot = await uuidOf(gm, ROBOT);
  for (const [at, roll] of [12, 9].entries()) {
    await player.loadDice(roll);
    await player.run(async (uuid) => {
      await game.user.character.items.getName("Boarding Blade").use({ targets: [fromUuidSync(uuid)] });
    }, robot);
    await button(player.card(at), "Apply").click();
    await gm.table.settle();
  }
  await player.loadDice(5, 1, 9);
  await button(player.card(0), "Roll for an injury").click();
  await gm.table.settle();
}

async function manoeuvres(gm: Seat, player: Seat): Promise<void> {
  const [mara, nokti, drone] = await Promise.all([MARA, NOKTI, "Hiver, Drone (1)"].map((name) => uuidOf(gm, name)));
  await give(gm, MARA, "feats", ["fast-healer", "unbreakable-mind"]);
  await gm.table.settle();
  await ask(gm, "manoeuvres", { do: "inspire", id: "inspired", actor: nokti });
  await ask(player, "manoeuvres", { do: "windup", id: "windup", actor: mara, other: drone });
}

/** Wren fails a roll and strikes twice at Ogre A: one blow is applied, and one waits. Ogre B is hidden. */
async function dungeons(gm: Seat, player: Seat): Promise<void> {
  await ask(player, "adventurer", {
    id: "wren000000000000",
    name: "Wren",
    class: "wizard",
    dice: { str: [6, 6], dex: [5, 5], con: [3, 4], int: [1, 1], wis: [3, 3], cha: [5, 6] },
    hitDice: [2, 5],
    skills: ["lore", "stealth"],
    abilities: ["summon", "ritual"],
    spirits: ["ashmother", "old-cairn"],
    rerolls: 0,
  });
  await give(gm, "Wren", "dungeon-gear", ["martial-weapon", "rations"]);
  await gm.run(async () => {
    const take = async (pack, key) => {
      const entries = await game.packs.get(`plerion-extras.${pack}`).getDocuments();
      return Actor.create(game.actors.fromCompendium(entries.find(({ system }) => system.key === key)));
    };
    await take("hirelings", "torchbearer");
    await take("dungeon-foes", "wolf");
    const ogre = await take("dungeon-foes", "ogre");
    for (const [at, name] of ["Ogre A", "Ogre B"].entries()) {
      const token = await ogre.getTokenDocument({ name, x: 1200 + at * 100, y: 0, hidden: at === 1 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  });
  await player.target("Ogre A");
  const sheet = await player.open("Wren");
  await player.loadDice(1, 3, 4, 6);
  for (const control of [button(sheet, "Roll DEX"), ...[1, 2].map(() => attackButton(sheet, "Martial Weapon"))]) {
    await control.click();
    await gm.table.settle();
  }
  await button(player.messages.filter({ hasText: "Martial Weapon" }).first(), "Apply").click();
  await gm.table.settle();
}

/** Player 1 is the warrior, and has yet to roll in the first scene. */
async function tpk(gm: Seat, player: Seat): Promise<void> {
  await ask(gm, "tpk", { do: "create", seen: 0 });
  const page = await gm.run(() => game.journal.contents.at(-1).pages.contents[0].uuid);
  const user = await player.run(() => game.user.id);
  await ask(player, "tpk", { do: "move", page, move: { type: "sit", seat: "warrior", user, name: "Player 1" } });
  await ask(gm, "tpk", { do: "move", page, move: { type: "reveal", scene: 0, location: 1 } });
  await ask(gm, "tpk", { do: "move", page, move: { type: "danger", scene: 1, text: "The bridge is on fire." } });
}

await record(`extras-${FORMAT_VERSION}`, ["dist/plerion-extras"], async (gm, player) => {
  for (const play of [injuries, manoeuvres, dungeons, tpk]) await play(gm, player);
});
