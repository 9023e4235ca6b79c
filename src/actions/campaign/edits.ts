import * as v from "valibot";
import { present, Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { between, IdSchema } from "../../common/schemas.ts";
import { iconPath, plainWithLinks } from "../../common/templates.ts";
import { portraitPath } from "../../data/actors/artwork.ts";
import { EVERYONE, referees } from "../../operations/cards.ts";
import { changedRecords, recordOf, type RecordRow, recordSteps } from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import { Fields, type Plan } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { keyedFolder } from "../../platform/folders.ts";
import { latestNews } from "../../rules/campaign/factions.ts";
import { CLOCK_STEPS, parseRecord } from "../../rules/campaign/records.ts";
import type { Contact } from "../../rules/characters/contacts.ts";
import { namedLine } from "../tables/draws.ts";
import { groupsOfMembers } from "../tables/roster.ts";
import { landingSteps } from "./jobs.ts";

/** What a referee does to records by hand, and a faction's news. */
const EDITED = ["crew", "debts", "jobs", "people", "factions", "log"] as const;

/** Only the fields that were changed are sent, so that two referees' edits do not undo each other. Null deletes. */
export const requestRecord = defineOperation({
  name: "record",
  schema: v.object({
    kind: v.picklist(EDITED),
    id: IdSchema,
    set: v.nullable(v.custom<RecordRow>((set) => v.is(Fields, set) && !Array.isArray(set))),
    fresh: v.optional(v.boolean()),
  }),
  once: "state",
  rights: (_request, user) => requireReferee(user),
  run({ kind, id, set, fresh = kind === "crew" }) {
    const stored = recordOf(kind, id);
    if (!set)
      return [
        [],
        [...(stored && "tonnes" in stored ? landingSteps(stored) : []), ...recordSteps({ [kind]: { [id]: null } })],
      ];
    if (!stored && !fresh) throw new Refusal("Gone");
    // A job that was taken while its form was open keeps the freight that came aboard.
    if (
      stored &&
      "tonnes" in stored &&
      stored.state !== "offered" &&
      ["tonnes", "passengers", "state"].some((key) => key in set && set[key] !== Reflect.get(stored, key))
    )
      throw new Refusal("Changed");
    const next = parseRecord(kind, { ...stored, ...set, id });
    if (!next) throw new Refusal("BadRequest");
    return [recordSteps({ [kind]: changedRecords(stored ? [stored] : [], [next]) })];
  },
});

/** `clock` is the step that the referee saw it at, so that two presses move it once. */
export const requestNews = defineOperation({
  name: "news",
  logs: 1,
  schema: v.object({ faction: IdSchema, clock: between(0, CLOCK_STEPS), accept: v.boolean() }),
  once: "state",
  rights: (_request, user) => requireReferee(user),
  async run({ faction: id, clock, accept }, _subject, { user }) {
    const faction = present(recordOf("factions", id));
    if (faction.clock !== clock || clock === CLOCK_STEPS) return undefined;
    const after = { ...faction, clock: clock + Number(accept), stirred: Math.max(0, faction.stirred - 1) };
    const plan: Plan = [recordSteps({ factions: changedRecords([faction], [after]) })];
    if (!accept) return plan;
    const news = latestNews(after);
    const report = {
      img: iconPath("ringed-planet"),
      title: { key: "Faction.News", words: { name: faction.name } },
      lines: [news ? namedLine(news) : { key: "Faction.Moves" }],
    };
    const options = { speaker: null, audience: mayKnow(faction, ANYONE) ? EVERYONE : referees() };
    return [...plan, [await undoableReport(plan, report, options, user)]];
  },
});

/** The actor has the person's id, so that asking again opens the same one. Players see it if the crew has `met` them. */
export async function actorFor(
  id: string,
  { name, face, scores, role, manner, motive, secret }: Contact,
  met: boolean,
): Promise<Actor.Implementation> {
  requireReferee();
  const known = game.actors.get(id);
  if (known) return known;
  const [{ actor: pattern } = { actor: null }] = await groupsOfMembers([{ who: scores || "space-explorer", count: 1 }]);
  const source = pattern?.pack
    ? game.actors.fromCompendium(pattern, { clearFolder: true })
    : { type: "creature" as const };
  const paragraph = (...texts: string[]): string => `<p>${plainWithLinks(texts.join(" ").trim())}</p>`;
  const { LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const actor = new Actor.implementation({
    ...source,
    _id: id,
    name,
    img: portraitPath(face),
    ownership: { default: met ? LIMITED : NONE },
  });
  await loadContentTexts();
  actor.updateSource({
    folder: await keyedFolder("Actor", "people", contentText("PLERION.Campaign.Kind.people")),
    system: { description: paragraph(role, manner), notes: paragraph(motive, secret) },
    prototypeToken: {
      name,
      actorLink: true,
      appendNumber: false,
      disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      texture: { src: actor.img },
    },
  });
  return saved(await Actor.implementation.create(actor.toObject(), { keepId: true }));
}
