import { describe, expect, it } from "vitest";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { edit, smallProject, write } from "./fixture.ts";

const FILE = "packs/arms/kits.yaml";
const KNIGHT = `type: archetype
entries:
  - key: knight
    name: { en: Knight, it: Cavaliere }
    icon: crown
    description: { en: Bold., it: Audace. }
    saveBonus: { wil: 2 }
    grants:
      - foes/bug
      - { entry: arms/sword, name: { en: Sabre, it: Sciabola } }
      - { starship: racer, name: { en: Racer, it: Nave da corsa } }`;

describe("the build names the file and the archetype of", () => {
  it.each([
    ["a grant of nothing", "foes/bug", "foes/ant", 'grant 1: broken link: there is no entry "foes/ant"'],
    ["an untranslated name", ", it: Sciabola", "", "grant 2: missing translation"],
    ["an unknown field", "entry: arms/sword", "item: arms/sword", 'grant 2: unknown key "item"'],
    ["a starship with no name", ", name: { en: Racer, it: Nave da corsa }", "", "grant 3: missing translation"],
    ["grants on another type", "type: archetype", "type: gear", 'unknown key "system.grants"'],
    ["grants under system", "saveBonus: { wil: 2 }", "system: { grants: [] }", '"grants" does not belong'],
    ["a bonus to no ability", "wil: 2", "luck: 2", 'unknown key "luck" in saveBonus'],
    ["a bonus that is no number", "wil: 2", "wil: high", "saveBonus.wil must be a whole number"],
  ])("%s", async (_fault, from, to, message) => {
    const root = smallProject();
    write(root, FILE, KNIGHT);
    edit(root, FILE, from, to);
    await expect(assemblePacks(root)).rejects.toThrow(`${FILE}: knight: ${message}`);
  });
});
