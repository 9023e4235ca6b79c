import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { loadModels, validSystem } from "../../tools/build/packs/models.ts";
import { randomID } from "../../tools/practice/common/utils.ts";
import { USER_IDS } from "../../tools/practice/seed-api.ts";
import seed from "../../tools/seed.ts";
import { byKey, entriesOf, type Stored, SYSTEM } from "./built.ts";

const world = await seed({
  pack: (name) => Promise.resolve(structuredClone(entriesOf(name))),
  newId: () => randomID(),
});
const actors = (world.actors ?? []) as Stored[];
const crew = actors.filter(({ type }) => type === "character");

describe("the practice world", () => {
  it("holds only valid documents, with images that ship", async () => {
    const models = await loadModels();
    for (const { type, system, img, items = [] } of actors) {
      expect(() => validSystem(models.Actor, type, system)).not.toThrow();
      for (const item of items) expect(() => validSystem(models.Item, item.type, item.system)).not.toThrow();
      expect(existsSync(path.join(SYSTEM, img.replace("systems/plerion/", ""))), img).toBe(true);
    }
  });

  it("gives each player a character, and the crew an assistant", () => {
    expect(crew.map(({ ownership }) => ownership)).toEqual([
      { default: 1, [USER_IDS.player1]: 3 },
      { default: 1, [USER_IDS.player2]: 3 },
      { default: 1 },
    ]);
    expect(world.users).toEqual({ player1: { character: crew[0]?._id }, player2: { character: crew[1]?._id } });
  });

  it("leaves the first character free hands, no suit and four free slots", () => {
    const items = crew[0]?.items ?? [];
    expect(new Set(items.map(({ system }) => system.location))).toEqual(new Set(["pack"]));
    expect(items.reduce((sum, { system }) => sum + Number(system.slots), 0)).toBeLessThanOrEqual(6);
  });

  it("fits the second one's silencer to the pistol", () => {
    expect(byKey(crew[1]?.items, "silencer").system.fittedTo).toBe(byKey(crew[1]?.items, "projectile-pistol")._id);
  });

  it("gives the crew a ship that every player can look over", () => {
    expect(actors.filter(({ type }) => type === "starship")).toMatchObject([
      { ownership: { default: 2 }, system: { key: "trader", ours: true }, prototypeToken: { actorLink: true } },
    ]);
  });

  it("puts everyone on an active scene", () => {
    const tokens = actors
      .filter(({ type }) => type !== "starship")
      .map(({ _id, type }) => expect.objectContaining({ actorId: _id, actorLink: type === "character" }));
    expect(world.scenes).toEqual([expect.objectContaining({ active: true, tokens: expect.arrayContaining(tokens) })]);
  });
});
