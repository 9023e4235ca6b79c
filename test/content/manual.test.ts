import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import { read } from "../tools/fixture.ts";

const all = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), ([, found]) => found);
const unique = (names: string[]): string[] => [...new Set(names)].sort();
const api = read(ROOT, "docs/api.md");
const docs = filesIn(path.join(ROOT, "docs"));

function anchorsOf(page: string): string[] {
  return all(read(ROOT, page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  it("lists every hook that the system calls, and no other", () => {
    const sources = filesIn(path.join(ROOT, "src")).filter((file) => !file.startsWith("extras/"));
    const called = sources.flatMap((file) => all(read(ROOT, `src/${file}`), /Hooks\.call(?:All)?\(\s*"([^"]+)"/g));
    const [section] = all(api, /^#+ Hooks\b([^]*?)^## /gm);
    expect(unique(all(section, /^\| `(plerion\.\w+)/gm))).toEqual(unique(called));
  });

  it("lists every pack", () => {
    const { packs }: { packs: { name: string }[] } = JSON.parse(read(ROOT, "dist/plerion/system.json"));
    for (const { name } of packs) expect(api).toContain(`\`plerion.${name.replace(/-it$/, "")}\``);
  });

  it("has no picture that npm run screenshots does not make", () => {
    const made = all(read(ROOT, "test/screenshots/pictures.ts"), /"([\w-]+\.png)"/g);
    expect(filesIn(path.join(ROOT, "docs/images"))).toEqual(unique(made));
  });

  it("names no source file that is gone", () => {
    const pages = ["CONTRIBUTING.md", "docs/architecture.md", "docs/content.md", "docs/foundry.md"];
    const named = pages.flatMap((page) => all(read(ROOT, page), /`((?:[\w-]+\/)+[\w.-]+\.ts)`/g));
    const exists = (file: string): boolean => ["", "src"].some((folder) => existsSync(path.join(ROOT, folder, file)));
    // The recipe's own two files are examples.
    expect(named.filter((file) => !exists(file))).toEqual(["src/actions/trade/tip.ts", "src/apps/tip/tip.ts"]);
  });

  it.each(["README.md", "CREDITS.md"])("%s credits Meteor for the Mothership guide", (page) => {
    const [line] = all(read(ROOT, page), /^(.*_Meteor_.*)$/gm);
    expect(line).toContain("Mothership");
    expect(line).not.toContain("Traveller");
  });

  it("has no broken link", () => {
    const pages = [
      "README.md",
      "CREDITS.md",
      "CONTRIBUTING.md",
      ...docs.filter((file) => file.endsWith(".md")).map((file) => `docs/${file}`),
    ];
    const broken = pages.flatMap((page) => {
      const prose = read(ROOT, page).replace(/```[^]*?```|`[^`\n]*`/g, "");
      return all(prose, /\]\((?!https?:)([^)]+)\)/g).flatMap((link) => {
        const [file, anchor] = link.split("#");
        const target = file ? path.join(path.dirname(page), file) : page;
        const found = existsSync(path.join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
        return found ? [] : `${page}: ${link}`;
      });
    });
    expect(broken).toEqual([]);
  });
});
