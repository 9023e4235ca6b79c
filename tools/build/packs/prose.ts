import { BuildError } from "../problems.ts";

const LINK = /\[([^\]]+)\]\(([^)]*)\)/g;

/** Each line of a source text is a paragraph, and `[label](pack/key)` is a link to another entry. */
export function htmlOf(text: string, uuidOf: (address: string) => string): string {
  if (/@\w+\[/.test(text)) throw new BuildError("write a link as [label](pack/key), so that the build can check it");
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(LINK, (_link, label: string, address: string) => `@UUID[${uuidOf(address)}]{${label}}`)
    .split(/\n+/)
    .map((paragraph) => `<p>${paragraph}</p>`)
    .join("");
}
