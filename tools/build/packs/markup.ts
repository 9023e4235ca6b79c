/** The markup of a journal page: a description's, and headings, lists, tables, bold, text links and house notes. */
import { parseFormula } from "../../../src/rules/dice/formula.ts";
import { parseLink } from "../../../src/formats/links.ts";
import { BuildError } from "../problems.ts";
import { inlineHtml, type UuidOf } from "./prose.ts";

const HOUSE = /^(House rule|Regola della casa):/;
const TEXT_LINK = /\[\[\/(\w+) ([^\]]*)\]\]/g;

/** A run of list items or of table rows, or else one line. */
const BLOCK = /(?:^- .*\n?)+|(?:^\|.*\n?)+|^.+$/gm;

function checkLinks(line: string): void {
  const rest = line.replace(TEXT_LINK, (link, command: string, words: string) => {
    const understood =
      command === "r" ? parseFormula(words) : ["save", "damage"].includes(command) && parseLink(command, words);
    if (!understood) throw new BuildError(`broken link: ${link} cannot be rolled`);
    return "";
  });
  if (/[[\]]/.test(inlineHtml(rest, () => "").replace(/@UUID\[\]/g, ""))) {
    throw new BuildError(`broken link: a stray bracket in "${line}"`);
  }
}

function tableHtml(lines: readonly string[], inline: (text: string) => string): string {
  const rows = lines.map((line) => line.replace(/^\||\|$/g, "").split("|"));
  const odd = rows.findIndex((cells) => cells.length !== rows[0]?.length);
  if (odd >= 0) throw new BuildError(`this row does not match its table's heading: ${lines[odd]}`);
  const [head, ...body] = rows.map((cells, index) => {
    const tag = index === 0 ? "th" : "td";
    return `<tr>${cells.map((cell) => `<${tag}>${inline(cell.trim())}</${tag}>`).join("")}</tr>`;
  });
  return `<table><thead>${head}</thead><tbody>${body.join("")}</tbody></table>`;
}

export function pageHtml(text: string, uuidOf: UuidOf): string {
  const inline = (line: string): string => {
    const html = inlineHtml(line, uuidOf).replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>");
    checkLinks(line);
    return html;
  };
  const blockHtml = (block: string): string => {
    const lines = block.trim().split("\n");
    if (block.startsWith("|")) return tableHtml(lines, inline);
    if (block.startsWith("- ")) return `<ul>${lines.map((line) => `<li>${inline(line.slice(2))}</li>`).join("")}</ul>`;
    if (block.startsWith("## ")) return `<h2>${inline(block.slice(3))}</h2>`;
    if (HOUSE.test(block)) return `<blockquote><p>${inline(block.replace(HOUSE, "**$&**"))}</p></blockquote>`;
    return `<p>${inline(block)}</p>`;
  };
  return (text.match(BLOCK) ?? []).map(blockHtml).join("");
}
