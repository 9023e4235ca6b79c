import { type Dice, type Seed, seededDice } from "../dice/seeded.ts";
import { drawFitting, sentenceOf } from "../tables/fitting.ts";
import { PERSON_TABLES, rollContact } from "../characters/contacts.ts";
import type { Row, Tables } from "../tables/table.ts";
import { asName, asNote } from "../tables/texts.ts";
import { isOneOf } from "../terms.ts";
import { GLOBE_VARIANTS, type Landscape, LANDSCAPES } from "./landscapes.ts";
import { type Body, type MainWorld, type Star, WORLD_PARTS, type WorldPart } from "./model.ts";
import { celestialName } from "./names.ts";

/** The one place in each system that has a name and a story. It is rolled apart, so that it changes no body. */
const WORLD_NAMES = "world-names";

export const WORLD_NAME_TABLES: readonly string[] = [
  WORLD_NAMES,
  ...[1, 2, 3, 4, 5, 6].map((list) => `${WORLD_NAMES}-${list}`),
];

export const WORLD_TABLES: readonly string[] = [
  ...WORLD_NAME_TABLES,
  ...PERSON_TABLES,
  "world-sights",
  "world-tags",
  "world-troubles",
  "settlements",
];

/** House: the populations from which a world counts as crowded, and below which as sparse. */
const CROWDED = 1_000_000;
const SPARSE = 10_000;

export function worldName(tables: Tables, dice: Dice, taken: readonly string[] = []): string {
  return celestialName(tables, dice, taken, WORLD_NAMES);
}

/** Null for a sun, a station, or a kind of place that the referee has added. */
export function landscapeOf({ kind, traits: { surface, type } }: Body): Landscape | null {
  const key = (surface ?? type)?.key;
  if (isOneOf(LANDSCAPES, key)) return key;
  return kind === "moon" && key ? "dwarf" : null;
}

export function mainBodyOf({ bodies, mainWorld }: Star): Body | undefined {
  return bodies.find(({ id }) => id === mainWorld?.body);
}

const peopleOn = ({ traits }: Body): number => traits.population?.min ?? 0;

/** House: a settled planet with a surface comes first, the habitable zone's before the rest, and then the most populous place. */
function chooseBody({ bodies }: Star): Body | undefined {
  const rank = (body: Body): number =>
    Number(!body.secret) * 8 +
    Number(body.inhabited) * 4 +
    Number(Boolean(body.traits.surface)) * 2 +
    Number(body.habitable);
  return bodies
    .filter(({ kind, parent }) => kind !== "sun" && parent === null)
    .sort((a, b) => rank(b) - rank(a) || peopleOn(b) - peopleOn(a))[0];
}

/** What the subsector's other worlds have taken. Rolling a world adds to both. */
export interface Taken {
  names: string[];
  texts: Set<string>;
}

export function takenIn(stars: readonly Star[]): Taken {
  const worlds = stars.flatMap(({ mainWorld }) => mainWorld ?? []);
  const texts = worlds.flatMap(({ summary, tags, trouble, settlement, person }) => [
    summary,
    ...tags,
    trouble,
    settlement,
    person.role,
    person.manner,
    person.motive,
    person.secret,
  ]);
  return { names: [...stars, ...worlds].map(({ name }) => name), texts: new Set(texts) };
}

function wordsFor(body: Body): string[] {
  const people = peopleOn(body);
  const size = people >= CROWDED ? "crowded" : people < SPARSE ? "sparse" : "";
  const hasGround = body.traits.surface && body.traits.surface.key !== "waterworld";
  return [body.kind === "habitat" ? "habitat" : hasGround ? "planet" : "", size];
}

function rollPart(world: MainWorld, part: WorldPart, body: Body, tables: Tables, dice: Dice, taken: Taken): MainWorld {
  const draw = (table: string, words = wordsFor(body)): Row => drawFitting(tables(table), dice, words, taken.texts);
  switch (part) {
    case "name":
      return { ...world, name: worldName(tables, dice, taken.names) };
    case "summary":
      return {
        ...world,
        globe: dice(GLOBE_VARIANTS),
        summary: asNote(draw("world-sights", [landscapeOf(body) ?? "other"]).text),
      };
    case "trouble":
      return { ...world, trouble: asNote(sentenceOf(draw("world-troubles"))) };
    case "settlement": {
      const { text, about } = draw("settlements");
      return { ...world, settlement: asName(text), landmark: asNote(about?.[0] ?? "") };
    }
    case "person":
      return { ...world, person: rollContact(tables, dice, taken.texts) };
    default: {
      const [at, other] = part === "firstTag" ? ([0, 1] as const) : ([1, 0] as const);
      // A large subsector uses the tags up, and a world must still not have one twice.
      const first = draw("world-tags");
      const { text, about } =
        first.text === world.tags[other]
          ? drawFitting(tables("world-tags"), dice, wordsFor(body), new Set(world.tags))
          : first;
      const next: MainWorld = { ...world, tags: [...world.tags], customs: [...world.customs] };
      [next.tags[at], next.customs[at]] = [asName(text), asNote(about?.[0] ?? "")];
      return next;
    }
  }
}

const BLANK: Omit<MainWorld, "body"> = {
  name: "",
  globe: 1,
  summary: "",
  tags: ["", ""],
  customs: ["", ""],
  trouble: "",
  settlement: "",
  landmark: "",
  person: { name: "", face: "human-1", scores: "", role: "", manner: "", motive: "", secret: "" },
  locks: [],
};

/** Rolls those of these parts that are not locked. A body that the referee has named keeps its name. */
export function withMainWorld(
  star: Star,
  seed: Seed,
  tables: Tables,
  taken: Taken,
  parts: readonly WorldPart[] = WORLD_PARTS,
): Star {
  const body = mainBodyOf(star) ?? chooseBody(star);
  if (!body) return star;
  const dice = seededDice(seed, star.id, "main world");
  const rolled = parts
    .filter((part) => !star.mainWorld?.locks.includes(part))
    .reduce((world, part) => rollPart(world, part, body, tables, dice, taken), {
      ...BLANK,
      ...star.mainWorld,
      body: body.id,
    });
  const mainWorld = { ...rolled, name: body.name || rolled.name };
  taken.names.push(mainWorld.name);
  return { ...star, mainWorld };
}

/** After its system is rolled again, a main world that is not locked in place moves to the best of the new bodies. */
export function withNewMainWorld(star: Star, seed: Seed, tables: Tables, taken: Taken): Star {
  if (mainBodyOf(star)?.locked) return star;
  const body = chooseBody(star)?.id;
  const moved = star.mainWorld && body ? { ...star, mainWorld: { ...star.mainWorld, body } } : star;
  return withMainWorld(moved, seed, tables, taken);
}
