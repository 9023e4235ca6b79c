import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { build } from "../../tools/build/build.ts";
import { filesIn } from "../../tools/build/files.ts";
import { edit, read, smallProject, write } from "./fixture.ts";

const outputs = (root: string): string[] => readdirSync(path.join(root, "dist")).sort();

describe("the build", () => {
  it("makes an installable system, with no warning", async () => {
    const warn = vi.spyOn(console, "warn");
    const root = smallProject();
    await build({ root });
    const system = path.join(root, "dist/plerion");
    expect(warn).not.toHaveBeenCalled();
    expect(outputs(root)).toEqual(["plerion", "rules"]);
    expect(filesIn(system)).toEqual(
      expect.arrayContaining(["LICENSE", "CREDITS.md", "fonts/OFL.txt", "icons/fangs.svg", "packs/foes-it/CURRENT"]),
    );
    expect(read(system, "plerion.css")).toMatch(/url\("glyphs\/hand.svg"\).*url\("fonts\/oxanium/);
    expect(read(system, "plerion.mjs")).toContain("LongNamedSheet");
    expect(read(system, "plerion.mjs.map")).toContain('"src/plerion.ts"');
    expect(read(system, "tokens/astronaut-helmet.svg")).toContain("#35d0c5");
    expect(read(system, "tokens/ant.svg")).toContain("#f2a93b");
    expect(JSON.parse(read(system, "system.json"))).not.toHaveProperty("readme");
  });

  it.each([
    ["a stylesheet's image", "styles/parts/_button.scss", "hand", "foot", "plerion.css names glyphs/foot.svg"],
    ["a template", "src/plerion.ts", "sheet.hbs", "Sheet.hbs", "plerion.mjs names templates/Sheet.hbs"],
    ["a window's template", "src/plerion.ts", "class", '/* readonly template = "a/b" */ class', "templates/a/b.hbs"],
    ["a template named in a call", "src/plerion.ts", "class", 'renderTemplate("a/b"); class', "templates/a/b.hbs"],
    ["a listed partial", "src/plerion.ts", "class", 'const PARTIALS = ["sheet", "c"]; class', "templates/c.hbs"],
    ["an icon named in a call", "src/plerion.ts", "class", 'iconPath("run"); class', "names icons/run.svg"],
    ["a partial", "templates/sheet.hbs", "<p>", '{{> "systems/plerion/templates/x.hbs"}}', "names templates/x.hbs"],
    ["a named partial", "templates/sheet.hbs", "<p>", "{{> plerion.gone}}", "plerion.gone"],
    ["a template's image", "templates/sheet.hbs", "<p>", '<img src="systems/plerion/icons/x.svg">', "icons/x.svg"],
    ["a language", "system.json", "lang/it.json", "lang/fr.json", "system.json names lang/fr.json"],
    ["an interface icon", "assets/interface.yaml", "punch", "no-such-shape", "assets/interface.yaml: missing image"],
    ["the end of a language file", "lang/it.json", "}", "", "lang/it.json: "],
    ["the end of a style rule", "styles/parts/_button.scss", "}", "", "_button.scss"],
    ["a name that the rules use", "src/rules/index.ts", "10", "document", "src/rules/index.ts"],
  ])("fails when %s is missing, and leaves nothing", async (_what, file, from, to, message) => {
    const root = smallProject();
    edit(root, file, from, to);
    await expect(build({ root })).rejects.toThrow(message);
    expect(outputs(root)).toEqual([]);
  });

  it("keeps the last output when it fails, and drops stale files when it succeeds", async () => {
    const root = smallProject();
    write(root, "dist/plerion/old.txt", "old");
    edit(root, "packs/arms/blades.yaml", "d8", "lots");
    await expect(build({ root })).rejects.toThrow("sword");
    expect(filesIn(path.join(root, "dist"))).toEqual(["plerion/old.txt"]);
    edit(root, "packs/arms/blades.yaml", "lots", "d8");
    await build({ root });
    expect(existsSync(path.join(root, "dist/plerion/old.txt"))).toBe(false);
  });

  it("can run twice at once", async () => {
    const root = smallProject();
    await Promise.all([build({ root }), build({ root })]);
    expect(outputs(root)).toEqual(["plerion", "rules"]);
    expect(filesIn(path.join(root, "dist/plerion"))).toContain("plerion.mjs");
  });

  it("with skipPacks builds the packs once, then keeps them while the interface changes", async () => {
    const root = smallProject();
    await build({ root, skipPacks: true });
    edit(root, "packs/arms/blades.yaml", "d8", "lots");
    edit(root, "assets/interface.yaml", "[hand]", "[hand, pencil]");
    await build({ root, skipPacks: true });
    expect(filesIn(path.join(root, "dist/plerion"))).toEqual(
      expect.arrayContaining(["packs/arms/CURRENT", "icons/broadsword.svg", "tokens/ant.svg", "glyphs/pencil.svg"]),
    );
  });
});
