/** Turns the controls of a star's panel into edits. */
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { ADDED_KINDS, type Edit, WORLD_FIELDS } from "../../rules/galaxy/edit-schema.ts";
import {
  type Body,
  MAX_LIGHT_YEARS,
  MAX_NUMBER,
  type Star,
  starIn,
  type Subsector,
  TRAITS,
  WORLD_PARTS,
} from "../../rules/galaxy/model.ts";
import { routeBetween } from "../../rules/galaxy/network.ts";
import { choicesFor } from "../../rules/galaxy/traits.ts";
import type { Tables } from "../../rules/tables/table.ts";
import { isOneOf } from "../../rules/terms.ts";

function bodyAt(element: HTMLElement, star: Star): Body | undefined {
  return star.bodies.find(({ id }) => id === dataOf(element, "body"));
}

const isTicked = (control: Control): boolean => isInput(control) && control.checked;

function bodyField(control: Control, star: Star, body: Body, tables: Tables): Edit | null {
  const { field } = control.dataset;
  const at = { star: star.id, body: body.id };
  if (isOneOf(TRAITS, field)) {
    const value = choicesFor(body.kind, field, tables)[Number(control.value)];
    return value ? { do: "setTrait", ...at, trait: field, value } : null;
  }
  if (field === "name") return { do: "setBody", ...at, change: { name: control.value } };
  if (field === "moons" || field === "stations") {
    return { do: "setBody", ...at, change: { [field]: readWhole(control.value, 0, MAX_NUMBER) } };
  }
  return field ? { do: "setBody", ...at, change: { [field]: isTicked(control) } } : null;
}

export function fieldEdit(control: Control, subsector: Subsector, star: Star, tables: Tables): Edit | null {
  const body = bodyAt(control, star);
  if (body) return bodyField(control, star, body, tables);
  const { value } = control;
  const { field, text } = control.dataset;
  if (isOneOf(WORLD_FIELDS, text))
    return { do: "setWorld", star: star.id, field: text, text: text === "name" ? readName(value) : value };
  const other = starIn(subsector, dataOf(control, "other") ?? value);
  if (field === "route" && other) return { do: "setRoute", route: routeBetween(star, other) };
  if (field === "lightYears" && other) {
    const lightYears = readWhole(value, 1, MAX_LIGHT_YEARS);
    return { do: "setRoute", route: { ...routeBetween(star, other), lightYears } };
  }
  const set = { do: "setStar", star: star.id } as const;
  if (field === "name") return { ...set, change: { name: readName(value) } };
  if (field === "die") return { ...set, change: { die: Number(value) } };
  if (field === "secretKnown") return { ...set, change: { secretKnown: isTicked(control) } };
  return field === "hazard" || field === "secret" ? { ...set, change: { [field]: value } } : null;
}

export function buttonEdit(button: HTMLElement, star: Star): Edit | null {
  const { edit, kind, trait } = button.dataset;
  const body = bodyAt(button, star);
  if (body) {
    const at = { star: star.id, body: body.id };
    if (edit === "lock") return { do: "setBody", ...at, change: { locked: !body.locked } };
    if (isOneOf(TRAITS, trait)) return { do: "setTrait", ...at, trait, value: null };
    return isOneOf(["rerollBody", "detailBody", "removeBody", "moveWorld"], edit) ? { do: edit, ...at } : null;
  }
  const part = dataOf(button, "part");
  if (isOneOf(WORLD_PARTS, part)) {
    const locked = !star.mainWorld?.locks.includes(part);
    return edit === "lockPart"
      ? { do: "lockWorld", star: star.id, part, locked }
      : { do: "rerollWorld", star: star.id, part };
  }
  if (edit === "hazard" || edit === "secret") return { do: "rollNote", star: star.id, note: edit };
  if (edit === "lock") return { do: "setStar", star: star.id, change: { locked: !star.locked } };
  if (edit === "reveal") return { do: "reveal", stars: [star.id], revealed: !star.revealed };
  if (edit === "rerollName" || edit === "rerollStar") return { do: edit, star: star.id };
  if (edit === "removeRoute" || edit === "removeWormhole") {
    return { do: edit, from: star.id, to: dataOf(button, "other") ?? "" };
  }
  if (!isOneOf(ADDED_KINDS, kind)) return null;
  const number = 1 + Math.max(0, ...star.bodies.filter((each) => each.kind === kind).map((each) => each.number));
  return { do: "addBody", star: star.id, kind, number };
}
