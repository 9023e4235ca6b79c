import { at } from "../problems.ts";
import { asData, asList, asText, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { idOf } from "./ids.ts";
import { resultOf } from "./result.ts";
import { checkCoverage } from "./totals.ts";

const FIELDS = ["key", "name", "icon", "formula", "description", "rows"];

/** A table with no formula gives each row one face of a die. A row may then be just a name. */
function numbered(row: unknown, roll: number): Data {
  return typeof row === "string" ? { roll, name: row } : { ...asData(row, "the row"), roll };
}

/** A RollTable, less its id and place. */
export function tableOf(source: Data, context: Context, address: string): Data {
  const fields = asData(source, "the entry", FIELDS);
  const { pack, key } = context.entry(address);
  const rows = asList(fields.rows, "rows");
  const even = fields.formula === undefined;
  const formula = even ? `1d${rows.length}` : asText(fields.formula, "formula");
  const img = context.image("icons", fields.icon);
  const results = rows.map((row, index) =>
    at(`row ${index + 1}`, () => resultOf(even ? numbered(row, index + 1) : row, context, pack.name)),
  );
  const ranges = results.map(({ range }) => range);
  checkCoverage(formula, ranges);
  return {
    name: context.text(fields.name, "name"),
    img,
    description: context.html(fields.description, "description"),
    formula,
    replacement: true,
    displayRoll: true,
    flags: { [context.owner.id]: { key } },
    results: results.map((result) => {
      // Rows may share a key, but never their lowest roll.
      const _id = idOf(`${address}/${result.range[0]}`);
      return { _id, _key: `!tables.results!${idOf(address)}.${_id}`, img, ...result, _stats: context.stats };
    }),
  };
}
