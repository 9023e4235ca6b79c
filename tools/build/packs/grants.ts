/** Makes an archetype's `system.grants`. */
import { at, BuildError } from "../problems.ts";
import { asData, asKey, asList, asText, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { givenSystem } from "./system.ts";

function entryGrant(source: Data, context: Context): Data {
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

/** No pack holds starships, so there is nothing to link to. */
function starshipGrant(source: Data, context: Context): Data {
  const { starship, name } = asData(source, "the grant", ["starship", "name"]);
  const key = asKey(starship, "starship");
  return { kind: "actor", type: "starship", key, name: context.text(name, "name"), uuid: null, quantity: 1 };
}

export function grantsOf(sources: unknown, context: Context): Data[] {
  return asList(sources, "grants").map((each, index) =>
    at(`grant ${index + 1}`, () => {
      const source = typeof each === "string" ? { entry: each } : asData(each, "the grant");
      return "starship" in source ? starshipGrant(source, context) : entryGrant(source, context);
    }),
  );
}
