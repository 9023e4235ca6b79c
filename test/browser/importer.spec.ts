import { button, enter, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attackButton, damage, MARA, NOKTI, sourceOf } from "./support/world.ts";

const HOSTILE = "<img src=x onerror=alert(1)> {{x}}";

const PAGE = `## Dust Hound
4 HP, 1 Armor, 5/12 STR, bite
(d8, poison)
- Fears <script>water</script>.

## ${HOSTILE}
2 HP, 8 STR

Ida Voss 8A5947 Age 34`;

const CAIRN = {
  name: "Niccolò",
  type: "character",
  data: { hp: { max: 5 }, abilities: { STR: { max: 13 } }, gold: 14 },
  items: ["Coat", "Buckler"].map((name) => ({ name, data: { armor: 1, equipped: true } })),
};

async function openImporter(gm: Seat) {
  await button(await gm.tab("Actors"), "Import").click();
  return gm.window("Import stat blocks");
}

test("pasted text, a file and a quick NPC are previewed, edited and made once, in a folder", async ({ table }) => {
  const gm = await table.join("gm");
  const importer = await openImporter(gm);
  const preview = (name: string) => importer.getByRole("region", { name, exact: true });
  await field(importer, "Stat blocks").fill(PAGE);
  await expect(preview("Dust Hound")).toContainText("Line 2: “5/12 STR” could be more than one number");
  await expect(preview("Ida Voss")).toContainText("DEX 20 = Dexterity 10 × 2");
  await expect(preview("Ida Voss")).toContainText("DEX 20 is above 18");

  await enter(field(preview("Dust Hound"), "STR"), "12");
  await enter(field(preview("Dust Hound"), "Damage"), "101d6");
  await expect(field(preview("Dust Hound"), "Damage")).toHaveValue("d8");
  await enter(field(preview("Dust Hound"), "Damage"), "3 x d10");
  await importer.getByRole("checkbox", { name: "Import Ida Voss" }).uncheck();
  await enter(field(importer, "Stat blocks"), `${PAGE}\n`);
  await button(importer, "Quick NPC").click();
  await button(preview("Unnamed"), "Brave").click();

  const files = await gm.page.evaluateHandle((json) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([json], "niccolo.json"));
    dropped.items.add(new File([Uint8Array.from(json, (letter) => letter.charCodeAt(0))], "latin.json"));
    dropped.items.add(new File(["%PDF-1.7"], "book.pdf"));
    return dropped;
  }, JSON.stringify(CAIRN));
  await importer.dispatchEvent("drop", { dataTransfer: files });
  await button(importer, "Create 4 actors").dblclick();
  await importer.waitFor({ state: "detached" });

  expect(await gm.notices()).toEqual([
    expect.stringContaining("101d6"),
    expect.stringMatching(/^latin.json is not a text file in UTF-8. Save it again/),
    expect.stringContaining("book.pdf is not a text"),
    "Actors imported: 4.",
  ]);
  const made = await gm.run(() =>
    game.actors.filter(({ folder }) => folder?.name === "Imported").map(({ name, system }) => [name, system.effective]),
  );
  expect(made).toHaveLength(4);
  expect(Object.fromEntries(made)).toMatchObject({
    "Dust Hound": { hp: 4, armor: 1, str: 12 },
    [HOSTILE]: { hp: 2, str: 8 },
    Unnamed: { hp: 3, wil: 15 },
    Niccolò: { hp: 5, armor: 2, str: 13 },
  });
  expect(await sourceOf(gm, "Niccolò")).toMatchObject({ ownership: { default: 0 }, system: { away: true } });
  const sheet = await gm.open("Dust Hound");
  await expect(sheet).toContainText("Fears <script>water</script>.");
  await gm.loadDice(2, 9, 4);
  await attackButton(sheet, "bite").click();
  await expect(gm.card(0).locator(".die.kept")).toContainText("9");
});

test("a ship copied in Italian and pasted back is the same ship", async ({ table }) => {
  const gm = await table.join("gm");
  await button(await gm.open("Second Wind"), "Stat block").click();
  const block = gm.window("Stat block");
  await button(block, "Italiano").click();
  await expect(field(block, "Stat block")).toHaveValue(/\d PS, .*\n(.*\n)*- Moduli: .*Reattore principale/);
  await button(block, "Copy").click();
  await gm.close(block);

  const importer = await openImporter(gm);
  await field(importer, "Stat blocks").press("ControlOrMeta+V");
  await enter(field(importer, "Name"), "Third Wind");
  await expect(field(importer, "Damage").first()).toBeEditable();
  await button(importer, "Create 1 actor").click();
  await gm.window("Third Wind").waitFor();
  const [original, copy] = await Promise.all(
    ["Second Wind", "Third Wind"].map(async (ship) => {
      const { system, items } = await sourceOf(gm, ship);
      const { hp, armor, abilities, size, price, fuel } = system;
      const parts = items.map(({ name, img, system: { key, quantity } }) => [key, name, img, quantity].join());
      return { hp, armor, abilities, size, price, fuel, parts: parts.sort() };
    }),
  );
  expect(copy).toEqual(original);
});

test("the referee sees the odds of a save, a hit and a fight, and a player only those of a save", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const drone = "Hiver, Drone (1)";
  await gm.target(NOKTI);
  const sheet = await gm.openToken(drone);
  await sheet.locator(".portrait").hover();
  await table.settle();
  // Against 4 HP, 1 Armor and 9 STR, a 1 is absorbed and a 5 scars. A 6 asks for a save against 8.
  await expect(await gm.tooltip(attackButton(sheet, "Claws"))).toHaveText(
    `Against ${NOKTI}: no harm 16.7%, scar 16.7%, critical damage 10%, death 0%.`,
  );
  // A module adds 1 to the roll and impairs every save: 5 and 6 leave 8 and 7 STR, passed 16% and 12.25% of the time.
  await gm.run(() => {
    Hooks.on("plerion.adjustAttack", (_attack, adjustments) => adjustments.push({ damage: 1 }));
    Hooks.on("plerion.adjustSave", (_save, marks) => (marks.impaired = true));
  });
  await sheet.locator(".portrait").hover();
  await expect(attackButton(sheet, "Claws")).toHaveAttribute(
    "data-tooltip-text",
    `Against ${NOKTI}: no harm 0%, scar 16.7%, critical damage 28.6%, death 0%.`,
  );
  await expect(button(sheet, "STR save")).toHaveAttribute("data-tooltip-text", /25% \(impaired 25%, enhanced 50%\)/);
  await damage(gm, NOKTI, 5);
  await expect(button(gm.card(0), /STR save/)).toHaveAttribute("data-tooltip-text", "Chance to pass: 16%");
  await gm.close(sheet);

  await player.target(drone);
  const own = await player.open(MARA);
  await own.locator(".portrait").hover();
  await table.settle();
  await expect(await player.tooltip(button(own, "STR save"))).toContainText(
    "STR save: 60% (impaired 36%, enhanced 84%)",
  );
  await expect(attackButton(own, "Boarding Blade")).not.toHaveAttribute("data-tooltip-text");
  await expect(button(await player.tab("Actors"), /^(Odds|Import)$/)).toHaveCount(0);

  await button(await gm.tab("Actors"), "Odds").click();
  const odds = gm.window("The odds of a fight");
  const figure = (name: string) => odds.locator("dl > div", { hasText: name }).locator("dd");
  await odds.getByRole("combobox").selectOption("Floater");
  await expect(figure("Expected rounds")).toHaveText(/^\d/);
  await expect(figure("Someone falls")).toHaveText(/^\d+%$/);
  for (const box of await odds.getByRole("region", { name: "Crew" }).getByRole("checkbox").all()) await box.uncheck();
  await expect(odds).toContainText("Tick some of the crew");
});
