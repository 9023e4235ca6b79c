/** Makes an archetype's `system.grants`. */
import { at, BuildError } from "../problems.ts";
import { asData, asList, asText, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { givenSystem } from "./system.ts";

function grantOf(source: unknown, context: Context): Data {
  const { entry, name } = asData(source, "the grant", ["entry", "name"]);
  const { address, pack, key, fields } = context.entry(asText(entry, "entry"));
  if (pack.type !== "Item" && pack.type !== "Actor") throw new BuildError(`"${address}" is not an item or an actor`);
  return {
    kind: pack.type.toLowerCase(),
    type: fields.type,
    key,
    name: context.text(name ?? fields.name, "name"),
    uuid: context.uuid(address),
    quantity: givenSystem(fields).quantity ?? 1,
  };
}

export function grantsOf(sources: unknown, context: Context): Data[] {
  return asList(sources, "grants").map((each, index) =>
    at(`grant ${index + 1}`, () => grantOf(typeof each === "string" ? { entry: each } : each, context)),
  );
}
