export interface TypedNumber {
  value: number;
  /** It was typed with a sign. */
  signed: boolean;
}

/** Reads a typed whole number. `1.000`, `1,000` and `1 000` are a thousand; `2,5` and `1e9` give null. */
export function parseWholeNumber(text: string): TypedNumber | null {
  const match = /^([+−-]?)\s*(\d+|[1-9]\d{0,2}([.,'\s])\d{3}(?:\3\d{3})*)$/.exec(text.trim());
  if (!match?.[2]) return null;
  const size = Number(match[2].replace(/\D/g, ""));
  if (!Number.isSafeInteger(size)) return null;
  return { value: match[1] === "" || match[1] === "+" ? size : 0 - size, signed: match[1] !== "" };
}
