import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { holds, junkFrom } from "./support.ts";

describe("a text link", () => {
  it.each([
    ["dex", "dex", "normal"],
    ["  WIL   Impaired ", "wil", "impaired"],
    ["enhanced str", "str", "enhanced"],
    ["FOR compromesso", "str", "impaired"],
    ["des potenziato", "dex", "enhanced"],
    ["vol", "wil", "normal"],
  ])("/save %s", (text, ability, stance) =>
    expect(rules.parseLink("Save", text)).toEqual({ kind: "save", ability, stance }),
  );

  it.each([
    ["d8", {}],
    ["d8 blast", { tags: ["blast"] }],
    ["blast energy D8 stun", { tags: ["blast", "stun"], harm: "energy" }],
    ["d8 esplosione schiacciante diretto", { tags: ["blast"], harm: "crushing", ignoresArmor: true }],
    ["d8 str poison", { loses: "str", harm: "poison" }],
    ["3 x d10 + 1 direct", { damage: { dice: [10, 10, 10], bonus: 1 }, ignoresArmor: true }],
    ["2 vol", { damage: { dice: [], bonus: 2 }, loses: "wil" }],
  ])("/damage %s", (text, fields) => {
    const plain = {
      kind: "damage",
      damage: { dice: [8], bonus: 0 },
      harm: null,
      loses: null,
      ignoresArmor: false,
      tags: [],
    };
    expect(rules.parseLink("damage", text)).toEqual({ ...plain, ...fields });
  });

  it.each([
    ...["", "luck", "impaired", "str dex", "dex d6", "dex impaired enhanced", "constructor"].map((text) => [
      "save",
      text,
    ]),
    ...["", "blast", "d8 fire", "d6 8", "d6 blast 8", "d8 str dex", "d8 energy kinetic", "d8 blast blast"].map(
      (text) => ["damage", text],
    ),
  ])("/%s %s is refused", (command, text) => expect(rules.parseLink(command, text)).toBeNull());

  const texts = junkFrom("d8 ", "2", "+", "dex ", "for ", "blast ", "impaired ", "__proto__ ", "]]", "\n");

  it("never throws on junk, and is refused for one word that it does not know", () => {
    holds(
      fc.property(fc.constantFrom("save", "damage"), texts, (command, text) => {
        expect([undefined, command]).toContain(rules.parseLink(command, text)?.kind);
        expect(rules.parseLink(command, `${text} banana`)).toBeNull();
      }),
    );
  });
});
