import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/apps/importer/decode.ts";

const TEXT = "Velocità d’ombra – 4 PF";
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("a file's text", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
    ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
    ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
    ["UTF-16LE with no mark", utf16(TEXT)],
    ["UTF-16BE with no mark", utf16(TEXT).swap16()],
  ])("is read from %s", (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

  it("is otherwise Windows-1252", () => expect(decodeText(Buffer.from("Velocit\xE0", "latin1"))).toBe("Velocità"));

  it.each(["%PDF-1.7", "\x89PNG\r\n\x1A\n\0\0\0\r"])("is null for %j", (start) => {
    expect(decodeText(Buffer.from(start, "latin1"))).toBeNull();
  });
});
