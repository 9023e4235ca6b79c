import { readFileSync } from "node:fs";

const blocks = Array.from(readFileSync("docs/api.md", "utf8").matchAll(/^```js\r?\n([^]*?)^```/gm), ([, code]) => code);
const inFoundry = blocks.filter((code) => !code.includes('from "plerion/rules"'));

/** The code blocks of the API page, by where they run. */
export const EXAMPLES = {
  rules: blocks.filter((code) => !inFoundry.includes(code)),
  module: inFoundry.filter((code) => code.includes("Hooks.")),
  macros: inFoundry.filter((code) => !code.includes("Hooks.")),
};
