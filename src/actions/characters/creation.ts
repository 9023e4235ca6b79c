import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { actorByUuid, mayRead } from "../../common/lookup.ts";
import { Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { actorDefaults, crewShipData } from "../../data/actors/defaults.ts";
import { characterOf, requirePerson } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { reportStep } from "../../operations/cards.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { sourceActor, sourceItem } from "../../platform/content.ts";
import { loadTables } from "../../platform/tables.ts";
import { SCORES } from "../../rules/characters/change.ts";
import {
  CREATION_TABLES,
  type Draft,
  NUMBER_FIELDS,
  RIDE_TABLES,
  SPACER_KINDS,
} from "../../rules/characters/creation.ts";
import { excessOf } from "../../rules/inventory/slots.ts";
import { outfit, takenFaces } from "./generation.ts";
import { requireVacancy, successionPlan } from "./succession.ts";

export const MAX_TEXT = 200;

const Entry = v.object({
  text: v.pipe(v.string(), v.maxLength(MAX_TEXT * 10)),
  key: v.string(),
  number: between(0, MAX_CREDITS),
  link: v.nullable(v.string()),
  results: v.array(between(1, 1000)),
});

/** `id` becomes the actor's, so that asking twice makes one. */
const Request = v.object({
  id: DocumentIdSchema,
  kind: v.picklist(SPACER_KINDS),
  draft: v.record(v.string(), v.optional(Entry)),
  archetype: v.nullable(v.string()),
  employer: v.nullable(v.string()),
  /** The dead character whose place they take. */
  replaces: v.optional(v.string()),
  rerolls: v.record(v.string(), v.optional(between(0, 1_000_000))),
});
export type SpacerOrder = v.InferOutput<typeof Request>;

function rollLines(draft: Draft, rerolls: SpacerOrder["rerolls"], names: ReadonlyMap<string, string>): Line[] {
  return Object.entries(draft).flatMap(([field, entry]) => {
    if (!entry || field === "gender") return [];
    const value = field in NUMBER_FIELDS ? entry.number : (names.get(field) ?? entry.text);
    const times = rerolls[field] ?? 0;
    const key = `Creator.Line.${entry.results.length === 0 ? "Chosen" : times > 0 ? "Rerolled" : "Rolled"}`;
    return { key, words: { value, times }, labels: { field: fieldLabel(field) }, dice: entry.results, detail: true };
  });
}

function statLines(actor: Actor.Implementation): Line[] {
  const { effective } = requirePerson(actor);
  return SCORES.map((score) => ({
    key: "Report.Stat",
    words: { value: effective[score] },
    labels: { name: score === "hp" ? "Vitals.Hp" : `Ability.${score}.Short` },
    tone: "stat",
  }));
}

/** The language key that names a field of a draft. */
export function fieldLabel(field: string): string {
  const keys = [`Ability.${field}.Short`, `Field.traits.${field}.Label`, `Creator.Field.${field.replace(/\d+$/, "")}`];
  return keys.find((key) => game.i18n.has(`PLERION.${key}`)) ?? "Creator.Field.gear";
}

/** A draft names what it brings. That must be something that its user can see, or that a table gives. */
async function requireOffered(links: readonly (string | null)[], user: User.Implementation): Promise<void> {
  for (const link of links) {
    const source = (await sourceItem(link)) ?? (await sourceActor(link));
    if (!link || !source || mayRead(source, user)) continue;
    const tables = await loadTables([]);
    const keys = [...CREATION_TABLES, ...Object.values(RIDE_TABLES)];
    if (!keys.some((key) => tables(key).rows.some((row) => row.links.includes(link)))) throw new Refusal("Gone");
  }
}

const createSpacer = defineOperation({
  name: "createSpacer",
  logs: 0,
  schema: Request,
  once: "id",
  rights({ kind, employer }, user) {
    if (kind === "npc" || !game.settings.get("plerion", "playersCreate")) requireReferee(user);
    if (!game.user.can("ACTOR_CREATE")) throw new Refusal("NoReferee");
    const boss = actorByUuid(employer);
    if (boss) requireOwner(boss, user);
    return boss;
  },
  async run({ id, kind, draft, archetype, rerolls, replaces }, boss, { user, audience }) {
    if (game.actors.has(id)) return;
    const dead = replaces && kind === "character" ? requireVacancy(replaces, user) : null;
    await requireOffered([archetype, ...Object.values(draft).map((entry) => entry?.link ?? null)], user);
    const { data, companions, load, names } = await outfit(kind, draft, archetype, takenFaces());
    if (excessOf(load) > 0) throw new Refusal("NoRoom", { name: data.name, ...load });

    const { OWNER, LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const players = game.users.filter(
      (each) => !each.isGM && (each === user || Boolean((dead ?? boss)?.testUserPermission(each, "OWNER"))),
    );
    const ownership = {
      default: kind === "npc" ? NONE : LIMITED,
      ...Object.fromEntries(players.map((each) => [each.id, OWNER])),
    };
    const actors = [data, ...companions].map((each, index) => {
      const ride = each.type === "vehicle" || each.type === "starship";
      const actor = new Actor.implementation({
        ...each,
        _id: index === 0 ? id : foundry.utils.randomID(),
        ownership: { ...ownership, ...(ride && crewShipData(true).ownership) },
      });
      // A constructed actor's data is complete, so creation would find nothing left to default.
      actor.updateSource(actorDefaults({ ...each, ownership }));
      if (characterOf(actor)?.assistant)
        actor.updateSource({ system: { employer: index === 0 ? (boss?.uuid ?? null) : `Actor.${id}` } });
      return actor;
    });
    const actor = saved(actors[0]);
    const assigned = !dead && kind === "character" && !user.isGM && (user.character?.statuses.has("dead") ?? true);
    const title = { key: `Creator.Made.${kind}`, words: { name: actor.name } };
    const brought = companions.map(({ name }) => ({ key: "Creator.Line.Brings", words: { name } }));
    const lines = [...statLines(actor), ...brought, ...rollLines(draft, rerolls, names)];
    const report = { img: actor.img ?? "", title, lines };
    const [succeeding, joining] = dead ? successionPlan(dead, { id, name: actor.name }) : [[], []];
    return [
      [{ do: "actors", data: actors.map((each) => ({ ...each.toObject(), _id: each.id ?? "" })) }],
      assigned ? [{ do: "update", uuid: user.uuid, set: { character: id } }] : succeeding,
      [reportStep(report, { speaker: actor, audience, secret: kind === "npc" })],
      joining,
    ];
  },
});

export async function requestSpacer(order: SpacerOrder): Promise<Actor.Implementation | null> {
  return game.actors.get((await createSpacer(order)).id) ?? null;
}
