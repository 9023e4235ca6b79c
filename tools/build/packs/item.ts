import { asData, asKey, asText, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { grantsOf } from "./grants.ts";
import { validSystem } from "./models.ts";
import { givenSystem } from "./system.ts";

const FIELDS = ["key", "type", "name", "icon", "system", "description", "effect", "backlash", "grants"];

/** An Item, less its id and place. `defaults` go under its `system`. */
export function itemOf(source: Data, context: Context, defaults: Data = {}): Data {
  const fields = asData(source, "the entry", FIELDS);
  const type = asText(fields.type, "type");
  return {
    name: context.text(fields.name, "name"),
    type,
    img: context.image("icons", fields.icon),
    system: validSystem(context.models.Item, type, {
      ...defaults,
      ...givenSystem(fields),
      key: asKey(fields.key, "key"),
      description: context.html(fields.description, "description"),
      ...(fields.effect !== undefined && { effect: context.text(fields.effect, "effect") }),
      ...(fields.backlash !== undefined && { backlash: context.text(fields.backlash, "backlash") }),
      ...(fields.grants !== undefined && { grants: grantsOf(fields.grants, context) }),
    }),
    effects: [],
  };
}
