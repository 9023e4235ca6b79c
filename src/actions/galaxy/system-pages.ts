import { t } from "../../common/language.ts";
import { contentText, inContentLanguage } from "../../platform/content-language.ts";
import { type Generated, generatedPage } from "../../platform/generated-pages.ts";
import { journalHtml } from "../../platform/journal-text.ts";
import { idFrom } from "../../platform/signatures.ts";
import type { Star } from "../../rules/galaxy/model.ts";
import { shownNumber } from "../../rules/galaxy/names.ts";
import { lookOf } from "../../rules/galaxy/sunlight.ts";
import { withoutSecrets } from "../../rules/galaxy/survey.ts";
import { describeBody, describeHazards, describeWorld, globeOf, groupsOf } from "./describe.ts";

function contextOf(star: Star, shown: Star, hazards: string, world: object | null) {
  const groups = groupsOf(star).map(({ label, bodies }) => ({
    label,
    bodies: bodies
      .filter(({ id }) => shown.bodies.some((body) => body.id === id))
      .map((body) => ({
        ...describeBody(star, body),
        img: globeOf(star, body),
        colour: body.kind === "sun" && lookOf(body).colour,
      })),
  }));
  return {
    ...world,
    groups: groups.filter(({ bodies }) => bodies.length > 0),
    hazards,
    secret: shown.secret,
    words: Object.fromEntries(["Hazard", "Trouble", "Port"].map((key) => [key, t(`Galaxy.World.${key}`)] as const)),
  };
}

/** Locks and the like are left out of the source, as they change no word. */
function sourceOf({ name, hazard, secret, bodies, mainWorld }: Star): unknown {
  const world = mainWorld ? [{ ...mainWorld, locks: [] }] : [];
  return [name, hazard, secret, bodies.map((body) => ({ ...body, locked: false })), ...world];
}

function generated(key: "System" | "Secrets", source: unknown, context: () => object): Generated {
  return generatedPage({
    id: idFrom("plerion", key),
    name: contentText(`PLERION.Galaxy.Page.${key}`),
    sort: key === "System" ? 0 : 1,
    open: key === "System",
    source,
    html: () => journalHtml("galaxy/system", inContentLanguage(context)),
  });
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
    generated("System", sourceOf(open), () =>
      contextOf(open, open, describeHazards(open), { world: describeWorld(open) }),
    ),
    generated("Secrets", [sourceOf(hidden), planets, ...numbers], () =>
      contextOf(star, hidden, "", { world: !open.mainWorld && describeWorld(star), behind: star.mainWorld }),
    ),
  ];
}
