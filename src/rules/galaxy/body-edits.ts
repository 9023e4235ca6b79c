import { type Dice, type Seed, seededDice } from "../dice/seeded.ts";
import type { Tables } from "../tables/table.ts";
import { countMoons, isTerrestrial, rollBody, undetailed } from "./bodies.ts";
import type { Edit, EditFault } from "./edit-schema.ts";
import type { Body, Star } from "./model.ts";
import { familyOf, inOrder } from "./system.ts";
import { completeTraits } from "./traits.ts";

type BodyEdit = Exclude<Extract<Edit, { body: string }>, { do: "moveWorld" }>;

/** Puts a body in place of its old self, less the moons and stations that it no longer counts. */
function replaced(bodies: readonly Body[], body: Body): Body[] {
  const counted = ({ parent, kind, number }: Body): boolean =>
    parent !== body.id || number <= (kind === "moon" ? body.moons : body.stations);
  return bodies.filter(counted).map((each) => (each.id === body.id ? body : each));
}

function withTrait(body: Body, edit: Extract<Edit, { do: "setTrait" }>, tables: Tables, dice: Dice): Body {
  const traits = { ...body.traits, [edit.trait]: edit.value ?? undefined };
  const next = completeTraits({ ...body, traits }, tables, dice);
  if (next.kind !== "planet" || next.traits.type?.key === body.traits.type?.key) return next;
  const retyped = { moons: countMoons(next, tables, dice), habitable: next.habitable && isTerrestrial(next) };
  return completeTraits({ ...next, ...retyped }, tables, dice);
}

/** The star's bodies after the edit. */
export function editBody(star: Star, edit: BodyEdit, seed: Seed, tables: Tables): Body[] | EditFault {
  const body = star.bodies.find(({ id }) => id === edit.body);
  if (!body) return edit.do === "removeBody" ? star.bodies : "Gone";
  const dice = seededDice(seed, body.id);
  const family = familyOf(star, body.id);
  const others = star.bodies.filter((each) => !family.includes(each));
  const locked = family.some((each) => each.locked);
  switch (edit.do) {
    case "setBody":
      return replaced(star.bodies, completeTraits({ ...body, ...edit.change }, tables, dice));
    case "setTrait":
      return body.locked && !edit.value ? "Locked" : replaced(star.bodies, withTrait(body, edit, tables, dice));
    case "rerollBody":
      return locked ? "Locked" : inOrder([...others, rollBody({ ...body, traits: {} }, tables, dice)]);
    case "detailBody":
      return inOrder([...star.bodies, ...undetailed(body, star.bodies).map((each) => rollBody(each, tables, dice))]);
    case "removeBody":
      return locked ? "Locked" : others.some(({ kind }) => kind === "sun") ? others : "LastSun";
  }
}
