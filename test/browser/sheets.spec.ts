import { button, enter, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attackButton, chooseTargets, give, KARS, MARA, NOKTI, stateOf, uuidOf } from "./support/world.ts";

test("number and dice fields take ordinary spellings, and refuse the rest with a reason", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.open(MARA);
  const credits = field(sheet, "Credits");
  for (const [typed, stored] of Object.entries({ "1.000": 1000, "2,000": 2000, " 35 ": 35 })) {
    await enter(credits, typed);
    expect(await stateOf(player, MARA)).toMatchObject({ credits: stored });
  }
  for (const typed of ["", "-3", "2,5", "1e9", "abc"]) {
    for (const [input, old] of [
      [credits, "35"],
      [field(sheet, "HP"), "5"],
    ]) {
      await enter(input, typed);
      expect(await player.notices()).toEqual([expect.stringContaining(`“${typed}” will not do here`)]);
      await expect(input).toHaveValue(old);
    }
  }
  await enter(field(sheet, "DEX"), "11");
  expect(await stateOf(player, MARA)).toMatchObject({ dex: 11, hp: 5, credits: 35 });
  await enter(field(sheet, "HP"), "6");
  await enter(field(sheet, "Name"), " ");
  expect(await player.notices()).toEqual([
    expect.stringContaining("above the maximum of 5"),
    "A name cannot be blank.",
  ]);

  await button(sheet, "Boarding Blade").click();
  const damage = field(player.window("Boarding Blade"), "Damage");
  for (const [typed, shown] of Object.entries({ "D8 + 1": "d8+1", "3 x d10": "3d10", d: "3d10" })) {
    await enter(damage, typed);
    await expect(damage).toHaveValue(shown);
    await expect(attackButton(sheet, "Boarding Blade")).toContainText(shown);
  }
  expect(await player.notices()).toEqual([expect.stringContaining("“d” is not a dice formula")]);
});

test("names that look like code stay text in sheets, cards, prompts, notices and macros", async ({ table }) => {
  const gm = await table.join("gm");
  gm.page.on("dialog", (dialog) => table.problems.push(`A name ran as code: ${dialog.message()}`));
  const name = '<img src=x onerror=alert(1)> {{x}} "); alert(2) //';
  const sheet = gm.page.locator(".application.character");
  await gm.open(KARS);
  await enter(field(sheet, "Name"), name);
  await button(sheet, "Stun Baton").click();
  await enter(field(gm.page.locator(".application.item-sheet"), "Name"), name);
  await button(gm.page.locator(".application.item-sheet"), "Show in the chat").click();
  await gm.close(gm.page.locator(".application.item-sheet"));
  await expect(gm.card(0).locator(".card-title")).toHaveText(name);

  const slot = gm.page.locator('#hotbar [data-slot="1"]');
  await sheet.locator(".attack img").first().dragTo(slot);
  await expect(slot).toHaveAccessibleName(name);
  await slot.click();
  await expect(gm.card(1).locator(".card-title strong")).toHaveText(name);
  await chooseTargets(gm, gm.card(1), { [MARA]: true });
  await expect(await gm.tooltip(button(sheet, `Remove ${name}`))).toHaveText(`Remove ${name}`);
  await button(sheet, `Remove ${name}`).click();
  await expect(gm.dialog).toContainText(`Remove ${name} for good?`);
  await button(gm.dialog, "Cancel").click();
  await enter(field(sheet, "Slots"), "1");
  expect(await gm.notices()).toEqual([expect.stringContaining(name)]);
  await expect(gm.page.locator('img[src="x"]')).toHaveCount(0);
});

test("conditions toggle on the sheet, and a score of 0 sets its own", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.open(MARA);
  await button(sheet, "Deprived").click();
  await enter(field(sheet, "DEX"), "0");
  expect(await stateOf(player, MARA)).toMatchObject({ conditions: ["deprived", "paralysed"] });
  await enter(field(sheet, "DEX"), "4");
  await button(sheet, "Deprived").click();
  expect(await stateOf(player, MARA)).toMatchObject({ dex: 4, conditions: [] });
});

test("a creature's armor is typed, its nature ticked, and new attacks and abilities work at one click", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const drone = "Hiver, Drone (1)";
  const sheet = await gm.openToken(drone);
  await enter(field(sheet, "Armor"), "3");
  await sheet.getByText("Nature", { exact: true }).click();
  await sheet.getByRole("group", { name: "Resistant" }).getByLabel("Energy").check();
  await expect(sheet.locator(".nature summary")).toContainText("Resistant: Energy");
  await button(sheet, "Add an item").click();
  await gm.dialog.getByRole("radio", { name: "Special ability" }).check();
  await button(gm.dialog, "Create").click();
  await enter(field(gm.window("Special ability"), "Name"), "Screech");
  await gm.close(gm.window("Screech"));
  await button(sheet, "Screech").click();
  await expect(gm.card(0)).toContainText("Screech");
  expect(await stateOf(gm, drone)).toMatchObject({ armor: 3 });
  expect(await stateOf(gm, "Hiver, Drone (2)")).toMatchObject({ armor: 1 });
});

test("choosing a portrait stores the picture and no derived number", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, "augmented-reflexes");
  await (await gm.open(MARA)).getByAltText("Picture").click();
  await gm.window("Choose an image").getByText("systems/plerion/tokens", { exact: true }).click();
  await gm.window("Choose an image").locator("button:has([alt$='tokens/cyborg-face.svg'])").click();
  await table.settle();
  const { img, system } = await gm.run((uuid) => fromUuidSync(uuid).toObject(), await uuidOf(gm, MARA));
  expect([img, system.abilities.dex]).toEqual(["systems/plerion/tokens/cyborg-face.svg", { value: 13, max: 13 }]);
});

for (const lang of ["en", "it"]) {
  test(`every pack entry opens its sheet in "${lang}", with no text cut off`, async ({ table }) => {
    const gm = await table.join("gm", { lang });
    const { opened, clipped } = await gm.run(
      async (suffix) => {
        const packs = ["equipment", "cybernetics", "talents", "bestiary", "shipyard", "modules"].map((id) =>
          game.packs.get(`plerion.${id}${suffix}`),
        );
        const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
        const clipped = [];
        for (const { sheet, name } of entries) {
          await sheet.render({ force: true });
          const parts = sheet.element.querySelectorAll(".window-content, .panel, .gauge, .button, .field-label");
          if ([...parts].some((part) => part.scrollWidth > part.clientWidth + 1)) clipped.push(name);
          await sheet.close();
        }
        return { opened: entries.length, clipped };
      },
      lang === "it" ? "-it" : "",
    );
    expect(opened).toBeGreaterThanOrEqual(104 + 20 + 20 + 12 + 30 + 21);
    expect(clipped).toEqual([]);
  });

  test(`a character's combat state fits a 1280 × 720 screen in "${lang}"`, async ({ table }) => {
    const player = await table.join("player2", { lang });
    await player.page.setViewportSize({ width: 1280, height: 720 });
    const sheet = await player.open(NOKTI);
    const scrolling = await sheet.evaluate((root) =>
      [...root.querySelectorAll(".window-content, .attacks, .inventory")]
        .filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
        .map((part) => part.className),
    );
    expect(scrolling).toEqual([]);
  });
}

test("each user reads a card in their own language", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "it" })];
  await gm.target(MARA);
  await attackButton(await gm.open(KARS), "Unarmed").click();
  await expect(gm.card(0).locator(".numbers dt")).toHaveText(["Armor", "Damage", "HP", "STR"]);
  await expect(player.card(0).locator(".numbers dt")).toHaveText(["Armatura", "Danno", "PF", "FOR"]);
});
