import { BuildError } from "../problems.ts";

const LINK = /\[([^[\]]+)\]\(([^)]*)\)/g;

export type UuidOf = (address: string) => string;

/** In a source text, `[label](pack/key)` is a link to another entry. */
export function inlineHtml(text: string, uuidOf: UuidOf): string {
  if (/@\w+\[/.test(text)) throw new BuildError("write a link as [label](pack/key), so that the build can check it");
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(LINK, (_link, label: string, address: string) => `@UUID[${uuidOf(address)}]{${label}}`);
}

/** Each line of a description is a paragraph. */
export function htmlOf(text: string, uuidOf: UuidOf): string {
  return inlineHtml(text, uuidOf)
    .split(/\n+/)
    .map((paragraph) => `<p>${paragraph}</p>`)
    .join("");
}
