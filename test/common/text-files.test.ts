import { describe, expect, it } from "vitest";
import { readTextFile } from "../../src/common/input-parsing.ts";

const TEXT = "Velocità d’ombra – 4 PF";
const utf16 = (text) => Buffer.from(text, "utf16le");
const read = (bytes) => readTextFile(new File([bytes], "foes.txt"));

describe("a file's text", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ])("is read from %s", async (_, bytes) => expect(await read(bytes)).toBe(TEXT));

  it.each([
    ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
    ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
    ["UTF-16 with no mark and no accents", utf16("Hound 4 HP")],
    ["Windows-1252", Buffer.from("Velocit\xE0", "latin1")],
    ["a PDF", Buffer.from("%PDF-1.7")],
    ["a picture", Buffer.from("\x89PNG\r\n\x1A\n\0\0\0\r", "latin1")],
  ])("is refused by name as %s", async (_, bytes) => {
    await expect(read(bytes)).rejects.toMatchObject({ key: "Import.NotText", words: { name: "foes.txt" } });
  });
});
