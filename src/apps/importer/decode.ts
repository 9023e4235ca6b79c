function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

/** UTF-8, UTF-16 or else Windows-1252. Null for a file that is not text, such as a PDF or a picture. */
export function decodeText(bytes: Uint8Array): string | null {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  // Text taken from a PDF can have a stray NUL, but a binary file begins with several.
  return text.slice(0, 200).split("\0").length > 3 || /^(%PDF|\{\\rtf)/.test(text) ? null : text;
}
