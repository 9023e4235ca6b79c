import { globeOf } from "../../actions/galaxy/describe.ts";
import { t } from "../../common/language.ts";
import type { WorldField } from "../../rules/galaxy/edit-schema.ts";
import { type MainWorld, type Star, WORLD_PARTS, type WorldPart } from "../../rules/galaxy/model.ts";
import { bodyName } from "../../rules/galaxy/names.ts";
import { lookOf } from "../../rules/galaxy/sunlight.ts";
import { rolledFields } from "./rolled-fields.ts";

/** A system's main world, and the strip of all that orbits there. */
export function worldFields(world: MainWorld): Promise<string> {
  const { tags, customs, person } = world;
  const texts: Record<WorldPart, Partial<Record<WorldField, string>>> = {
    name: { name: world.name },
    summary: { summary: world.summary },
    firstTag: { firstTag: tags[0], firstCustom: customs[0] },
    secondTag: { secondTag: tags[1], secondCustom: customs[1] },
    trouble: { trouble: world.trouble },
    settlement: { settlement: world.settlement, landmark: world.landmark },
    person: {
      person: person.name,
      role: person.role,
      manner: person.manner,
      motive: person.motive,
      secret: person.secret,
    },
  };
  const label = (field: string): string => t(`Galaxy.World.Field.${field}`);
  const parts = WORLD_PARTS.map((part) => ({
    part,
    label: label(part),
    locked: world.locks.includes(part),
    fields: Object.entries(texts[part]).map(([field, value]) => ({
      field,
      value,
      label: label(field),
      short: field === part && part !== "summary" && part !== "trouble",
    })),
  }));
  return rolledFields("edit", parts);
}

export function orbitStrip(star: Star, open: string) {
  return star.bodies
    .filter(({ parent }) => parent === null)
    .map((body) => ({
      id: body.id,
      name: bodyName(star, body),
      img: globeOf(star, body),
      colour: lookOf(body).colour,
      large: ["gas-giant", "ice-giant"].includes(body.traits.type?.key ?? "") || body.kind === "sun",
      inhabited: body.inhabited,
      main: body.id === star.mainWorld?.body,
      on: body.id === open,
    }));
}
