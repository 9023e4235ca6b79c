/** What this tab is: its URL options, and what the server said when it joined. */
import type { PackageInfo } from "../../common/protocol.ts";
import { runtime } from "../../common/strict.ts";
import { USER_IDS } from "../../seed-api.ts";

const query = new URLSearchParams(location.search);

/** Shown in place of the table, so that a mistyped option is never mistaken for another. */
export const optionProblems: string[] = [];

function option(name: string, pattern: RegExp, fallback: string): string {
  const value = query.get(name) ?? fallback;
  if (!pattern.test(value)) optionProblems.push(`"${value}" is not a valid value for the URL option "${name}".`);
  return value;
}

const theme = option("theme", /^(dark|light)$/, "dark");

export const options = {
  user: option("user", new RegExp(`^(${Object.keys(USER_IDS).join("|")})$`), "gm"),
  foundry: option("foundry", /^1[34]$/, "13"),
  lang: option("lang", /^[a-z]{2}(-\w+)?$/, "en"),
  theme,
  /** The sidebar's theme, which Foundry sets apart from the windows'. */
  interface: option("interface", /^(dark|light)$/, theme),
  /** The root's font size in pixels, which is what Foundry's Font Size setting changes. */
  font: option("font", /^[1-3]?\d$/, "16"),
  dice3d: option("dice3d", /^(off|on|stuck)$/, "off"),
  latency: Number(option("latency", /^\d{1,5}$/, "0")),
};

export const isV14 = options.foundry === "14";

runtime.generation = isV14 ? 14 : 13;
runtime.report = (error) => console.error(error);

export const session: { userId: string; packages: PackageInfo[]; ready: boolean } = {
  userId: "",
  packages: [],
  ready: false,
};

export function systemPackage(): PackageInfo {
  const [system] = session.packages;
  if (!system) throw new Error("The table has not connected yet.");
  return system;
}
