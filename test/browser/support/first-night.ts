/** A first night: two new characters, a referee in two tabs, a creature of their own, an effect, a hit and an hour. */
import { button, enter, field, type Seat } from "./seat.ts";
import { expect, type Table } from "./table.ts";
import {
  addEffect,
  attackButton,
  chooseTargets,
  createActor,
  createSpacer,
  expectNumbers,
  hitOn,
  HOUR,
  rightsTo,
  sourceOf,
  stateOf,
} from "./world.ts";

/** A Human with 4 HP and 10 STR. The Bounty Hunter's kit leaves nothing to the dice. */
function makeCharacter(player: Seat, name: string) {
  return createSpacer(player, name, async (creator) => {
    await creator.getByLabel("Pick: Species", { exact: true }).selectOption({ label: "Human" });
    await creator.getByLabel("Archetype").selectOption("Bounty Hunter");
    for (const [score, value] of Object.entries({ HP: "4", STR: "10", WIL: "9" }))
      await enter(field(creator, score), value);
  });
}

async function storedScores(seat: Seat, name: string) {
  const { hp, abilities } = (await sourceOf(seat, name)).system;
  return [hp.value, hp.max, abilities.str.value, abilities.str.max];
}

export async function playFirstNight(table: Table) {
  const older = await table.join("gm");
  await older.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const gm = await table.join("gm");
  const [ada, bo] = [await makeCharacter(one, "Ada"), await makeCharacter(two, "Bo")];

  // Each tab makes a creature, since a leak would be in the tab that made the characters.
  await createActor(older, "Lurker", "creature");
  await createActor(gm, "Beast", "creature");
  await table.settle();
  for (const seat of [gm, older]) await seat.page.keyboard.press("Escape");
  const rights = () => Promise.all([ada, bo, "Beast", "Lurker"].map((name) => rightsTo(gm, name)));
  const RIGHTS = [
    [3, 1],
    [1, 3],
    [0, 0],
    [0, 0],
  ];
  expect(await rights()).toEqual(RIGHTS);
  for (const player of [one, two]) {
    await expect(button(await player.tab("Actors"), /Beast|Lurker/)).toHaveCount(0);
    await player.tab("Chat");
  }

  await addEffect(gm, ada, "Serum", { "abilities.str.value": 2 });
  const sheet = await one.open(ada);
  await expect(field(sheet, "STR")).toHaveValue("12");
  const { armor } = await stateOf(gm, ada);
  await gm.run(
    async (names) => {
      const scene = await Scene.create({ name: "Hold", active: true, width: 1000, height: 600, padding: 0 });
      for (const [at, name] of names.entries()) {
        const token = await game.actors.getName(name).getTokenDocument({ name, x: 200 * at + 200, y: 200 });
        await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    },
    [ada, bo, "Beast"],
  );

  // Bo's fist takes 2 of the blank creature's 3 HP. The scene is Foundry's default, so Bo needs sight to pick it.
  await two.token("Beast").click();
  const bos = await two.open(bo);
  await two.loadDice(2);
  await attackButton(bos, "Unarmed").click();
  await button(two.card(2), "Apply").click();
  expect(await stateOf(gm, "Beast")).toMatchObject({ hp: 1, str: 10 });

  // The referee answers from the tab that is not in charge: 7 after armor is 4 HP and 3 STR.
  const claws = await older.openToken("Beast");
  await older.loadDice(6);
  await claws
    .getByRole("button", { name: /^Attack with/ })
    .first()
    .click();
  await older.close(claws);
  await enter(older.card(3).getByRole("textbox"), String(armor + 1));
  await chooseTargets(older, older.card(3), { [ada]: true });
  await button(older.card(3), "Apply").click();
  await expectNumbers(hitOn(one.card(3), ada), { damage: 7, hp: "4 → 0", str: "12 → 9" });
  expect(await storedScores(one, ada)).toEqual([0, 4, 7, 10]);
  await button(gm.card(3), "Undo").click();
  expect(await storedScores(one, ada)).toEqual([4, 4, 10, 10]);
  await expect(field(sheet, "STR")).toHaveValue("12");

  // Bo has critical damage, and nobody comes within the hour.
  await button(bos, "Critical damage").click();
  await table.settle();
  await button(await older.tab("Settings"), "+1 hour").click();
  await older.tab("Chat");
  expect(await stateOf(one, bo)).toMatchObject({ conditions: ["critical", "dead"] });
  expect((await sourceOf(one, bo)).effects).toHaveLength(2);
  expect(await one.run(() => game.time.worldTime)).toBe(HOUR);

  expect([await storedScores(two, ada), await storedScores(two, bo)]).toEqual([
    [4, 4, 10, 10],
    [4, 4, 10, 10],
  ]);
  expect(await rights()).toEqual(RIGHTS);
  for (const seat of [gm, older, one, two]) {
    await expect(seat.messages).toContainText([
      `New character: ${ada}`,
      `New character: ${bo}`,
      "Applied",
      "Undone",
      `${bo} had no aid`,
      `${bo} has died`,
    ]);
    await expect(seat.messages).toHaveCount(6);
    expect(await seat.notices()).toEqual([]);
  }
}
