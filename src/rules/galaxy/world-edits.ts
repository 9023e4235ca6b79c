import type { Seed } from "../dice/seeded.ts";
import type { Tables } from "../tables/table.ts";
import { asName } from "../tables/texts.ts";
import type { Edit, EditFault, WorldField } from "./edit-schema.ts";
import { landscapeOf, mainBodyOf, type Taken, withMainWorld } from "./main-world.ts";
import { type MainWorld, type Star, WORLD_PARTS, type WorldPart } from "./model.ts";
import { isTaken } from "./names.ts";

type WorldEdit = Extract<Edit, { do: "setWorld" | "lockWorld" | "rerollWorld" | "moveWorld" }>;

function typedInto(world: MainWorld, field: WorldField, text: string): [MainWorld, WorldPart] {
  const { tags, customs, person } = world;
  switch (field) {
    case "firstTag":
      return [{ ...world, tags: [asName(text), tags[1]] }, "firstTag"];
    case "secondTag":
      return [{ ...world, tags: [tags[0], asName(text)] }, "secondTag"];
    case "firstCustom":
      return [{ ...world, customs: [text, customs[1]] }, "firstTag"];
    case "secondCustom":
      return [{ ...world, customs: [customs[0], text] }, "secondTag"];
    case "landmark":
      return [{ ...world, landmark: text }, "settlement"];
    case "person":
      return [{ ...world, person: { ...person, name: asName(text) } }, "person"];
    case "name":
    case "settlement":
      return [{ ...world, [field]: asName(text) }, field];
    case "summary":
    case "trouble":
      return [{ ...world, [field]: text }, field];
    default:
      return [{ ...world, person: { ...person, [field]: text } }, "person"];
  }
}

function withLock(world: MainWorld, part: WorldPart, locked: boolean): MainWorld {
  return { ...world, locks: WORLD_PARTS.filter((each) => (each === part ? locked : world.locks.includes(each))) };
}

/** The main world's name would otherwise give way to its body's own. */
function withBodyUnnamed(star: Star): Star {
  return { ...star, bodies: star.bodies.map((body) => (body === mainBodyOf(star) ? { ...body, name: "" } : body)) };
}

/** What is typed is locked too, so that no later roll loses it. */
export function editWorld(star: Star, edit: WorldEdit, seed: Seed, tables: Tables, taken: Taken): Star | EditFault {
  const world = star.mainWorld;
  if (!world) return "Gone";
  if (edit.do === "lockWorld") return { ...star, mainWorld: withLock(world, edit.part, edit.locked) };
  if (edit.do === "moveWorld") {
    const moved = { ...star, mainWorld: { ...world, body: edit.body } };
    const kind = mainBodyOf(moved)?.kind;
    return kind && kind !== "sun" ? followBodies(star, moved, seed, tables, taken) : "Gone";
  }
  if (edit.do === "rerollWorld") {
    if (star.locked || world.locks.includes(edit.part)) return "Locked";
    return withMainWorld(edit.part === "name" ? withBodyUnnamed(star) : star, seed, tables, taken, [edit.part]);
  }
  const [typed, part] = typedInto(world, edit.field, edit.text);
  if (!typed.name) return star;
  const others = taken.names.filter((name) => name !== world.name && name !== star.name);
  if (part === "name" && isTaken(typed.name, others)) return "NameTaken";
  return { ...(part === "name" ? withBodyUnnamed(star) : star), mainWorld: withLock(typed, part, true) };
}

/** Keeps the main world true to its body: it moves if that has gone, and is described again if that looks different. */
export function followBodies(before: Star, after: Star, seed: Seed, tables: Tables, taken: Taken): Star {
  if (!after.mainWorld) return after;
  const [was, now] = [before, after].map(mainBodyOf);
  const same = was && now && landscapeOf(was) === landscapeOf(now);
  return withMainWorld(after, seed, tables, taken, same ? [] : ["summary"]);
}
