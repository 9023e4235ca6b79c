import { t } from "../../common/language.ts";
import { contentText, inContentLanguage } from "../../platform/content-language.ts";
import { digestOf, journalHtml } from "../../platform/journal-text.ts";
import type { Star } from "../../rules/galaxy/model.ts";
import { shownNumber } from "../../rules/galaxy/names.ts";
import { withoutSecrets } from "../../rules/galaxy/survey.ts";
import { describeBody, describeHazards, groupsOf } from "./describe.ts";
import { idFrom, type Signature, withSignature } from "./signatures.ts";

/** A page that is written from the data. */
export interface Generated extends Signature {
  _id: string;
  write: () => Promise<PageData>;
}

export interface PageData {
  _id: string;
  name: string;
  type: "text";
  sort: number;
  text: { content: string };
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS };
  flags?: { plerion: { madeFrom: number; digest: number } };
}

/** A text page that players never see, whatever their rights to its journal. */
export function refereePage(id: string, name: string, sort: number, content: string): PageData {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return { _id: id, name, type: "text", sort, text: { content }, ownership };
}

function contextOf(star: Star, shown: Star, hazards: string) {
  const groups = groupsOf(star).map(({ label, bodies }) => ({
    label,
    bodies: bodies
      .filter(({ id }) => shown.bodies.some((body) => body.id === id))
      .map((body) => describeBody(star, body)),
  }));
  return {
    groups: groups.filter(({ bodies }) => bodies.length > 0),
    hazards,
    hazardLabel: t("Galaxy.Legend.Hazard"),
    secret: shown.secret,
  };
}

/** Locks and the like are left out of the source, as they change no word. */
function sourceOf({ name, hazard, secret, bodies }: Star): unknown {
  return [name, hazard, secret, bodies.map((body) => ({ ...body, locked: false }))];
}

function generated(key: "System" | "Secrets", source: unknown, context: () => object): Generated {
  const { flags, _id } = withSignature({ _id: idFrom("plerion", key) }, source);
  const write = async (): Promise<PageData> => {
    const content = await journalHtml("galaxy/system", inContentLanguage(context));
    const page = refereePage(_id, contentText(`PLERION.Galaxy.Page.${key}`), key === "System" ? 0 : 1, content);
    if (key === "System") page.ownership.default = CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT;
    return { ...page, flags: { plerion: { ...flags.plerion, digest: digestOf(content) } } };
  };
  return { _id, flags, write };
}

export function generatedPages(star: Star): Generated[] {
  const open = withoutSecrets(star);
  const hidden = {
    ...star,
    secret: star.secretKnown ? "" : star.secret,
    bodies: star.bodies.filter(({ id }) => !open.bodies.some((body) => body.id === id)),
  };
  const planets = hidden.bodies.map(({ parent }) => star.bodies.find(({ id }) => id === parent)?.name);
  const numbers = hidden.bodies.map((body) => shownNumber(star, body));
  return [
    generated("System", sourceOf(open), () => contextOf(open, open, describeHazards(open))),
    generated("Secrets", [sourceOf(hidden), planets, ...numbers], () => contextOf(star, hidden, "")),
  ];
}
