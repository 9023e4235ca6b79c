import { describe, expect, test } from "vitest";
import { USER_IDS } from "../../tools/practice/seed-api.ts";
import { ADA, CELLAR, RAT, RAT_TOKENS, ROPE } from "./fixture.ts";
import { connect, start, worldAt } from "./support.ts";

type Write = Parameters<Awaited<ReturnType<typeof connect>>["write"]>;

const { player1, player2 } = USER_IDS;
const ON_ADA = `Actor.${ADA}`;
const ON_TOKEN = `Scene.${CELLAR}.Token.${RAT_TOKENS[0]}`;

describe("permissions", () => {
  test.each<[string, ...Write]>([
    ["update an actor", "update", "Actor", { _id: ADA, system: { hp: 1 } }],
    ["give it an item", "create", "Item", { name: "Lamp", type: "tool" }, ON_ADA],
    ["update its item", "update", "Item", { _id: ROPE, name: "Cord" }, ON_ADA],
    ["delete its item", "delete", "Item", { _id: ROPE }, ON_ADA],
    ["give it an effect", "create", "ActiveEffect", { name: "Dazed" }, ON_ADA],
    ["flag a user", "update", "User", { _id: player1, flags: { tiny: { seen: true } } }],
    ["speak as a user", "create", "ChatMessage", { author: player1, content: "Hello" }],
  ])("only the owner may %s", async (_name, ...write) => {
    const { url } = await start();
    const other = await connect(url, "player2");
    await expect(other.write(...write)).rejects.toThrow("Player 2 lacks permission");
    expect(await worldAt(url)).toEqual(other.world);
    await (await connect(url, "player1")).write(...write);
    expect(await worldAt(url)).not.toEqual(other.world);
  });

  test.each<[string, ...Write]>([
    ["create an actor", "create", "Actor", { name: "Bo", type: "hero", ownership: { [player1]: 3 } }],
    ["create a world item", "create", "Item", { name: "Lamp", type: "tool", ownership: { [player1]: 3 } }],
    ["create a journal", "create", "JournalEntry", { name: "Log", ownership: { [player1]: 3 } }],
    ["create a token", "create", "Token", { actorId: ADA, actorLink: true }, `Scene.${CELLAR}`],
    ["store a world setting", "create", "Setting", { key: "tiny.mode", value: "1", user: null }],
    ["delete a player's actor", "delete", "Actor", { _id: ADA }],
    ["change its ownership", "update", "Actor", { _id: ADA, ownership: { [player2]: 3 } }],
    ["replace its ownership", "update", "Actor", { _id: ADA, "==ownership": { default: 3 } }],
    ["write a gmOnly field", "update", "Actor", { _id: ADA, system: { rank: 9 } }],
    ["delete a gmOnly field", "update", "Actor", { _id: ADA, system: { "-=rank": null } }],
    ["drop a gmOnly field by replacing its parent", "update", "Actor", { _id: ADA, "==system": { hp: 5 } }],
    ["change a role", "update", "User", { _id: player1, role: 4 }],
    ["hurt a foe's token", "update", "Actor", { _id: RAT, system: { hp: 0 } }, ON_TOKEN],
  ])("only a referee may %s", async (_name, ...write) => {
    const { url } = await start();
    const player = await connect(url, "player1");
    await expect(player.write(...write)).rejects.toThrow("Player 1 lacks permission");
    expect(await worldAt(url)).toEqual(player.world);
    await (await connect(url, "gm")).write(...write);
    expect(await worldAt(url)).not.toEqual(player.world);
  });

  test("a message is changed by its author, and not by another player", async () => {
    const { url } = await start();
    const [author, other] = [await connect(url, "player1"), await connect(url, "player2")];
    await author.write("create", "ChatMessage", { author: player1, content: "Mine" });
    const [{ _id }] = (await worldAt(url)).messages;
    await expect(other.write("update", "ChatMessage", { _id, content: "Theirs" })).rejects.toThrow("permission");
    await expect(other.write("delete", "ChatMessage", { _id })).rejects.toThrow("permission");
    await author.write("update", "ChatMessage", { _id, content: "Still mine" });
    expect((await worldAt(url)).messages).toMatchObject([{ content: "Still mine" }]);
  });

  test("one refused document refuses the whole write", async () => {
    const { url } = await start();
    const player = await connect(url, "player1");
    const both = [ADA, RAT].map((_id) => ({ _id, name: "Renamed" }));
    await expect(player.write("update", "Actor", both)).rejects.toThrow("permission");
    expect(await worldAt(url)).toEqual(player.world);
  });
});

describe("the sanitiser", () => {
  const DIRTY = '<p onclick="x()">Hi</p><script>x()</script>';
  const CLEAN = "<p>Hi</p>";

  async function referee() {
    const { url } = await start();
    return { write: (await connect(url, "gm")).write, world: () => worldAt(url) };
  }

  const card =
    '<details class="a" id="b" title="c" style="color: red" role="group" data-x="1" aria-label="d">' +
    '<button type="button" name="e" value="f">Go</button><table><tbody><tr><td>1</td></tr></tbody></table></details>';

  test.each([
    ["scripts and handlers go", DIRTY, CLEAN],
    ["style elements go", "<style>p { color: red }</style><p>Hi</p>", CLEAN],
    ["SVG goes", '<svg><path d="M0 0"/></svg><p>Hi</p>', CLEAN],
    ["script links go", '<a href="javascript:x()">Hi</a>', "<a>Hi</a>"],
    ["what a card needs stays", card, card],
  ])("in chat, %s", async (_name, content, expected) => {
    const { write, world } = await referee();
    await write("create", "ChatMessage", { content, flavor: content });
    expect((await world()).messages).toMatchObject([{ content: expected, flavor: expected }]);
  });

  test("of a system's fields it cleans those that the manifest lists for the type, and no others", async () => {
    const { write, world } = await referee();
    const system = { notes: DIRTY, lore: DIRTY };
    const items = [{ name: "Lamp", type: "tool", system: { uses: [{ text: DIRTY }] } }];
    await write("update", "Actor", { _id: ADA, system });
    await write("update", "Actor", { _id: RAT, "==system": system });
    await write("create", "Actor", { name: "Bo", type: "hero", system, items });
    expect((await world()).actors).toMatchObject([
      { system: { notes: CLEAN, lore: DIRTY } },
      { system: { notes: DIRTY, lore: CLEAN } },
      { system: { notes: CLEAN, lore: DIRTY }, items: [{ system: { uses: [{ text: CLEAN }] } }] },
    ]);
  });

  test("a document that changes type is cleaned as its new type", async () => {
    const { write, world } = await referee();
    await write("update", "Actor", { _id: ADA, type: "beast", "==system": { lore: DIRTY } });
    expect((await world()).actors[0].system).toEqual({ lore: CLEAN });
  });

  test("a token's delta is cleaned as its actor, however it arrives", async () => {
    const { write, world } = await referee();
    await write("update", "Actor", { _id: RAT, system: { lore: DIRTY } }, ON_TOKEN);
    await write("create", "Scene", { name: "Attic", tokens: [{ actorId: RAT, delta: { system: { lore: DIRTY } } }] });
    const cleaned = { delta: { system: { lore: CLEAN } } };
    expect((await world()).scenes).toMatchObject([{ tokens: [cleaned, {}] }, { tokens: [cleaned] }]);
  });
});
