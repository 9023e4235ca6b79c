import { at } from "../problems.ts";
import { asData, asList, asText, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { idOf } from "./ids.ts";
import { resultOf } from "./result.ts";
import { checkCoverage } from "./totals.ts";

const FIELDS = ["key", "name", "icon", "formula", "description", "rows"];

/** A RollTable, less its id and place. */
export function tableOf(source: Data, context: Context, address: string): Data {
  const fields = asData(source, "the entry", FIELDS);
  const { pack, key } = context.entry(address);
  const formula = asText(fields.formula, "formula");
  const img = context.image("icons", fields.icon);
  const results = asList(fields.rows, "rows").map((row, index) =>
    at(`row ${index + 1}`, () => resultOf(row, context, pack.name)),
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
