import { button, enter, field, type Seat } from "./support/seat.ts";
import { FRONTIER_KEYS } from "../rules/galaxy-support.ts";
import { expect, test } from "./support/table.ts";
import { MARA, relay, sourceOf, uuidOf } from "./support/world.ts";

async function openCreator(seat: Seat, label = "New spacer") {
  await button(await seat.tab("Actors"), label).click();
  await seat.tab("Chat");
  await seat.window(label).locator(".tool-body").waitFor();
  return seat.window(label);
}

/** Linked and friendly, with bars for its owner. */
const FRIEND = { actorLink: true, disposition: 1, displayBars: 40 };

const actorCount = (seat: Seat) => seat.run(() => game.actors.size);

/** The book's, and the frontier's. */
const TABLES = 84 + FRONTIER_KEYS.length;

test("a player makes a whole character in two clicks, and owns it", async ({ table }) => {
  const player = await table.join("player1");
  const before = await actorCount(player);
  const creator = await openCreator(player);
  const name = await creator.locator("h2.name").innerText();
  await button(creator, "Create").click();
  expect(await player.notices()).toEqual([expect.stringContaining("No referee is online")]);
  await expect(creator.locator("h2.name")).toHaveText(name);

  const gm = await table.join("gm", { latency: 100 });
  await button(creator, "Create").dblclick();
  await expect(field(player.window(name), "Name")).toBeEnabled();
  const { _id: id, system, items, prototypeToken } = await sourceOf(gm, name);
  expect(prototypeToken).toMatchObject({ ...FRIEND, name });
  expect(system.age).toBeGreaterThanOrEqual(12);
  expect(system.credits).toBeGreaterThanOrEqual(300);
  expect(system.traits.species).not.toBe("");
  expect(items.map((item) => item.system.key)).toEqual(expect.arrayContaining(["rations", "personal-comms"]));
  expect(items.find(({ type }) => type === "weapon")._stats.compendiumSource).toContain("plerion.equipment");
  await expect(gm.card(0)).toContainText(`New character: ${name}`);
  await expect(gm.card(0).locator(".stats b")).toHaveCount(4);
  await expect(gm.card(0).locator(".more .line").first()).toBeHidden();
  await expect(gm.card(0).locator(".more .line").first().locator(".pip")).toHaveCount(3);

  const again = { id, kind: "character", draft: {}, archetype: null, employer: null, rerolls: {} };
  expect(await relay(player, "createSpacer", again)).toBeNull();
  expect(await relay(player, "createSpacer", { ...again, kind: "npc" })).toBe("RefereeOnly");
  expect(await actorCount(gm)).toBe(before + 2);
  expect([...(await player.notices()), ...(await gm.notices())]).toEqual([]);
});

test("fields are typed, picked, locked, swapped and rerolled, and a full kit is flagged", async ({ table }) => {
  const gm = await table.join("gm");
  const creator = await openCreator(gm);
  const choose = (name: string, label: string) =>
    creator.getByLabel(`Pick: ${name}`, { exact: true }).selectOption({ label });
  await enter(field(creator, "STR"), "15");
  await enter(field(creator, "WIL"), "9");
  await enter(field(creator, "STR"), "2,5");
  expect(await gm.notices()).toEqual([expect.stringContaining("“2,5” will not do")]);
  await expect(field(creator, "STR")).toHaveValue("15");
  await button(creator, "STR ⇄ WIL").click();
  await expect(field(creator, "WIL")).toHaveValue("15");
  await expect(field(creator, "STR")).toHaveValue("9");

  await choose("Species", "Saurian");
  await expect(field(creator, "Species ability")).toBeVisible();
  await choose("Species", "Transhuman");
  await expect(field(creator, "Species ability")).toHaveCount(0);
  await enter(field(creator, "First name"), "<b>Ada</b>");
  await enter(field(creator, "Vice"), "Puns");
  for (const name of ["WIL", "Species", "First name"]) await button(creator, `Lock: ${name}`).click();
  await button(creator, "Reroll all").click();
  await expect(field(creator, "Vice")).not.toHaveValue("Puns");
  await expect(field(creator, "WIL")).toHaveValue("15");

  await enter(field(creator, "WIL save"), "16");
  await expect(creator).toContainText("the save failed");
  await enter(field(creator, "WIL save"), "15");
  await expect(creator).toContainText("5 talents");
  await enter(field(creator, "Surname"), "Lind");
  await enter(field(creator, "Credits"), "1.000");
  const bulky = { Armor: "Power Armor", Weapon: "Energy Rifle", Tech: "Parachute", Gear: "Climbing Kit" };
  for (const [name, label] of Object.entries(bulky)) await choose(name, label);
  await expect(creator.getByRole("alert")).toContainText("fills all 10 slots");
  await choose("Gear", "500 Credits");
  await expect(creator.getByRole("alert")).toHaveCount(0);
  await button(creator, "Create").click();

  await gm.window("<b>Ada</b> Lind").waitFor();
  const { system, items } = await sourceOf(gm, "<b>Ada</b> Lind");
  expect(system).toMatchObject({
    credits: 1500,
    abilities: { wil: { value: 15, max: 15 } },
    traits: { species: "Transhuman", speciesAbility: "" },
  });
  expect(new Set(items.filter(({ type }) => type === "talent").map(({ name }) => name)).size).toBe(5);
  expect(items.find(({ name }) => name === "Power Armor").system.location).toBe("body");
  await expect(gm.card(0)).toContainText("First name: <b>Ada</b> (chosen)");
});

const make = async (gm: Seat, seat: Seat, prepare) => {
  const creator = await openCreator(seat);
  await prepare(creator);
  await gm.table.settle();
  const name = await creator.locator("h2.name").innerText();
  await button(creator, "Create").click();
  await seat.close(seat.window(name));
  return sourceOf(gm, name);
};

const rides = (gm: Seat) =>
  gm.run(() => game.actors.filter(({ system }) => system.ours).map((actor) => actor.toObject()));

test("an archetype brings its kit, servant and ship", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const noble = await make(gm, player, (creator) => creator.getByLabel("Archetype").selectOption("Highborn"));
  expect(noble.items.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["Iridescent Robes", "Enhanced Charm", "Foil", "Rations"]),
  );
  expect(await sourceOf(gm, "Manservant")).toMatchObject({
    ownership: noble.ownership,
    prototypeToken: FRIEND,
    system: { assistant: true, employer: `Actor.${noble._id}`, hp: { max: 2 } },
  });
  expect((await rides(gm)).findLast(({ type }) => type === "starship")).toMatchObject({
    ownership: { ...noble.ownership, default: 2 },
    prototypeToken: FRIEND,
    system: { key: "yacht", fuel: 20 },
  });
  await expect(player.messages.last()).toContainText(
    /Comes with: Manservant.*Comes with: Yacht|Comes with: Yacht.*Comes with: Manservant/s,
  );
  const saved = await player.run(async (id) => (await game.actors.get(id).rollSave("wil")).score, noble._id);
  expect(saved).toBe(noble.system.abilities.wil.value + 2);
});

test("a vehicle is rolled, and the crew's ship can be", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await make(gm, player, async (creator) => {
    await expect(button(creator, "Roll a vehicle")).toHaveAttribute("aria-pressed", "true");
    await button(creator, "Roll the crew’s ship").click();
  });
  expect((await rides(gm)).slice(1).map(({ type }) => type)).toEqual(["vehicle", "starship"]);
});

test("an assistant has an employer, an NPC stays secret, and both have a d6 weapon", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const assistant = await make(gm, player, (creator) => button(creator, "Assistant").click());
  expect(assistant.system).toMatchObject({ assistant: true, employer: await uuidOf(gm, MARA) });
  expect(assistant.prototypeToken).toMatchObject(FRIEND);
  expect([1, 2, 3]).toContain(assistant.system.wage);
  const npc = await make(gm, gm, (creator) => button(creator, "NPC").click());
  expect(npc).toMatchObject({
    type: "creature",
    ownership: { default: 0 },
    prototypeToken: { actorLink: true, appendNumber: false, displayBars: 40 },
    system: { notes: expect.stringContaining("Background: ") },
  });
  for (const { items } of [assistant, npc]) expect(items[0].system.damage).toBe("d6");
  await expect(player.page.locator("#chat")).not.toContainText(npc.name);
});

test("a seed repeats a character exactly, on any client, and every archetype can be made", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "it" })];
  const generate = (seat: Seat, seed) => seat.run((given) => game.plerion.generateCharacter({ seed: given }), seed);
  expect(await generate(player, 7)).toEqual(await generate(gm, 7));
  expect(await generate(gm, 8)).not.toEqual(await generate(gm, 7));
  const loads = await gm.run(async () => {
    const keys = (await game.packs.get("plerion.archetypes").getDocuments()).map(({ system }) => system.key);
    const data = await Promise.all(keys.map((archetype, seed) => game.plerion.generateCharacter({ seed, archetype })));
    return (await Actor.createDocuments(data)).map(({ system }) => system.load.used);
  });
  expect(loads).toHaveLength(20);
  expect(Math.max(...loads)).toBeLessThan(10);
});

test("a customised table is used under any name, and its gap is named in each user's language", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "it" })];
  await button(await gm.tab("Tables"), "Plerion tables").click();
  const list = gm.window("Plerion tables");
  await expect(list.getByRole("group")).toHaveCount(TABLES);
  await field(list, "Search").fill("vice");
  await button(list.getByRole("group", { name: "Vice", exact: true }), "Customise").click();
  await gm.window("Vice").waitFor();
  await gm.run(async () => {
    const [vices] = game.tables.contents;
    await vices.updateEmbeddedDocuments(
      "TableResult",
      vices.results.map(({ id }) => ({ _id: id, name: "Karaoke" })),
    );
    await vices.update({ name: "Vices of ours" });
  });
  for (const number of [3, 4, 9]) await button(gm.window("Vices of ours"), `Delete result ${number}`).click();
  await expect(list.locator(".alert")).toContainText("“Vices of ours” has no row for 3-4, 9");

  const before = await actorCount(gm);
  const creator = await openCreator(player, "Nuovo spaziale");
  await expect(creator.getByRole("alert")).toContainText("«Vices of ours» non ha una riga per 3-4, 9");
  await expect(button(creator, "Crea")).toHaveCount(0);
  expect(await gm.run(() => game.plerion.generateCharacter({ seed: 1 }))).toBeNull();
  expect(await gm.notices()).toEqual([expect.stringContaining("no row for 3-4, 9")]);
  expect(await actorCount(gm)).toBe(before);

  await gm.run(() =>
    game.tables.contents[0].createEmbeddedDocuments("TableResult", [{ name: "Karaoke", range: [3, 9] }]).then(Boolean),
  );
  await expect(field(creator, "Vizio")).toHaveValue("Karaoke");
  await button(creator, "Crea").click();
  await expect(player.card(0)).toContainText("Vizio: Karaoke");
  await expect(gm.card(0)).toContainText("Vice: Karaoke");
});
