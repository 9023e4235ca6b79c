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
    grants:
      - foes/bug
      - { entry: arms/sword, name: { en: Sabre, it: Sciabola } }
  - key: charm
    type: gear
    name: { en: Charm, it: Fascino }
    icon: crown
    description: { en: Winning., it: Vincente. }
    system: { saveBonus: { wil: 2 } }`;

describe("the build names the file and the archetype of", () => {
  it.each([
    ["a grant of nothing", "foes/bug", "foes/ant", 'grant 1: broken link: there is no entry "foes/ant"'],
    ["an untranslated name", ", it: Sciabola", "", "grant 2: missing translation"],
    ["an unknown field", "entry: arms/sword", "item: arms/sword", 'grant 2: unknown key "item"'],
    ["a starship that links to nothing", "- foes/bug", "- { starship: racer }", 'grant 1: unknown key "starship"'],
    ["grants on another type", "type: archetype", "type: gear", 'unknown key "system.grants"'],
    ["grants under system", "icon: crown", "icon: crown\n    system: { grants: [] }", '"grants" does not belong'],
  ])("%s", async (_fault, from, to, message) => {
    const root = smallProject();
    write(root, FILE, KNIGHT);
    edit(root, FILE, from, to);
    await expect(assemblePacks(root)).rejects.toThrow(`${FILE}: knight: ${message}`);
  });
});

describe("the build names the file and the gear of", () => {
  it.each([
    ["a bonus to no ability", "luck: 2", 'unknown key "system.saveBonus.luck"'],
    ["a bonus that is no number", "wil: high", "system.saveBonus.wil"],
  ])("%s", async (_fault, to, message) => {
    const root = smallProject();
    write(root, FILE, KNIGHT);
    edit(root, FILE, "wil: 2", to);
    await expect(assemblePacks(root)).rejects.toThrow(`${FILE}: charm: ${message}`);
  });
});
