/** A tiny system and module, and a world for them, so that the practice table is tested without the real system. */
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type SeedData, USER_IDS } from "../../tools/practice/seed-api.ts";

export const ADA = "actorAda00000001";
export const RAT = "actorRat00000001";
export const ROPE = "itemRope00000001";
export const TOOTH = "itemTooth0000001";
export const CREW = "folderCrew000001";
export const CELLAR = "sceneCellar00001";
export const RAT_TOKENS = ["tokenRat00000001", "tokenRat00000002"];

/** Player 1 owns Ada. Player 2 may only observe her, and neither has any right to the rat or its unlinked tokens. */
export function seed(): SeedData {
  return {
    folders: [{ _id: CREW, name: "Crew", type: "Actor" }],
    actors: [
      {
        _id: ADA,
        name: "Ada",
        type: "hero",
        folder: CREW,
        sort: 7,
        ownership: { default: 0, [USER_IDS.player1]: 3, [USER_IDS.player2]: 2 },
        system: { hp: 5, rank: 2 },
        items: [{ _id: ROPE, name: "Rope", type: "tool" }],
        effects: [],
      },
      {
        _id: RAT,
        name: "Rat",
        type: "beast",
        system: { hp: 4 },
        items: [{ _id: TOOTH, name: "Tooth", type: "tool" }],
      },
    ],
    scenes: [
      {
        _id: CELLAR,
        name: "Cellar",
        active: true,
        tokens: RAT_TOKENS.map((_id, index) => ({
          _id,
          name: `Rat ${index + 1}`,
          actorId: RAT,
          x: index * 100,
          delta: {},
        })),
      },
    ],
  };
}

const SYSTEM_SCRIPT = `
const { HTMLField, NumberField, StringField } = foundry.data.fields;
const number = (initial) => new NumberField({ required: true, nullable: false, initial, min: 0, max: 10 });

class Creature extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { hp: number(1), rank: number(0), notes: new HTMLField(), lore: new HTMLField(), motto: new StringField() };
  }
}

class TinyActor extends Actor {
  async _preUpdate(changes, options, user) {
    heard.push("_preUpdate " + Object.keys(changes).filter((key) => ["system", "items"].includes(key)).sort());
    if (changes.name === "Vetoed") return false;
    return super._preUpdate(changes, options, user);
  }
}

globalThis.heard = [];
for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => heard.push(hook));
Hooks.once("init", () => {
  CONFIG.Actor.documentClass = TinyActor;
  Object.assign(CONFIG.Actor.dataModels, { hero: Creature, beast: Creature });
});
`;

const TYPES = { Actor: { hero: "Hero", beast: "Beast" }, Item: { tool: "Tool" } };

const FILES: Record<string, string | object> = {
  "tiny/system.json": {
    id: "tiny",
    title: "Tiny",
    version: "1.0.0",
    esmodules: ["tiny.js"],
    styles: [{ src: "tiny.css" }],
    languages: ["en", "it"].map((lang) => ({ lang, name: lang, path: `${lang}.json` })),
    documentTypes: {
      Actor: { hero: { htmlFields: ["notes"], gmOnlyFields: ["rank"] }, beast: { htmlFields: ["lore"] } },
      Item: { tool: { htmlFields: ["uses.*.text"] } },
    },
  },
  "tiny/tiny.js": SYSTEM_SCRIPT,
  "tiny/tiny.css": ".tiny { color: rgb(1, 2, 3); }",
  "tiny/en.json": { TYPES, TINY: { Hello: "Hello", EnglishOnly: "Only in English" } },
  "tiny/it.json": { TYPES, TINY: { Hello: "Ciao" } },
  "tiny/one-root.hbs": '<p class="tiny">{{localize "TINY.Hello"}}</p>',
  "tiny/two-roots.hbs": "<p>One</p><p>Two</p>",
  "extra/module.json": { id: "extra", title: "Extra", version: "1.0.0", esmodules: ["extra.js"] },
  "extra/extra.js": 'Hooks.once("init", () => heard.push("module init"));',
};

/** Writes files below a folder. Objects are written as JSON. */
export function writeFiles(root: string, files: Record<string, string | object>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}

/** The caller removes `root`. */
export function writeFixture() {
  const root = mkdtempSync(path.join(tmpdir(), "practice-fixture-"));
  writeFiles(root, FILES);
  const [system, module, world] = ["tiny", "extra", "world"].map((name) => path.join(root, name));
  return { root, system, module, world };
}
