/** Reads data of unknown shape. What is missing or of the wrong kind gives a default. */
import { decodeEntities, singleSpaced } from "./lines.ts";

export function at(data: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    data,
  );
}

export function asText(value: unknown): string {
  return typeof value === "string" ? singleSpaced(value) : "";
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Sheets often store a number as the text that was typed. */
export function asWhole(value: unknown, max: number, usual = 0): number {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? Math.min(max, Math.max(0, Math.round(number))) : usual;
}

/** Rich text as plain paragraphs. A link leaves its label. */
export function asParagraphs(html: unknown): string[] {
  return (typeof html === "string" ? html : "")
    .replace(/@\w{1,20}\[[^[\]]*\]\{([^{}]*)\}/g, "$1")
    .split(/<\/(?:p|li|div|tr|h[1-6])>|<br ?\/?>/i)
    .map((part) => singleSpaced(decodeEntities(part.replace(/<\/t[dh]>/gi, " ").replace(/<[^<>]*>/g, ""))))
    .filter(Boolean);
}
