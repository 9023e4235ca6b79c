/** Stand-ins for the core images that packages may name, and the table's own icons, from game-icons.net. */
import { createRequire } from "node:module";

const CORE: Record<string, string> = {
  "mystery-man": "person",
  "item-bag": "swap-bag",
  aura: "aura",
  book: "open-book",
  "d20-grey": "dice-twenty-faces-twenty",
  "d20-black": "dice-twenty-faces-twenty",
  "dice-target": "rolling-dices",
  skull: "death-skull",
  unconscious: "knockout",
  sleep: "night-sleep",
  daze: "star-swirl",
  blind: "blindfold",
  invisible: "invisible",
  wing: "feathered-wing",
  wingfoot: "wingfoot",
  mole: "mole",
};

const OWN: Record<string, string> = {
  chat: "chat-bubble",
  combat: "crossed-swords",
  scenes: "treasure-map",
  actors: "person",
  items: "swap-bag",
  journal: "open-book",
  tables: "rolling-dices",
  compendium: "bookshelf",
  settings: "cog",
};

export const ICON_ROUTES: string[] = [
  ...Object.keys(CORE).map((name) => `icons/svg/${name}.svg`),
  ...Object.keys(OWN).map((name) => `icons/table/${name}.svg`),
];

export function iconAt(route: string): string | undefined {
  const [, folder, name = ""] = /^icons\/(svg|table)\/([\w-]+)\.svg$/.exec(route) ?? [];
  const names = folder === "svg" ? CORE : OWN;
  if (!Object.hasOwn(names, name)) return undefined;
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  const body = icons[names[name] ?? ""]?.body ?? "";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="512" height="512" color="#9aa1ad">${body}</svg>`;
}
