import { formatNumber, t } from "../../common/language.ts";
import { type Body, SOCIETY, type Star, type Wormhole } from "../../rules/galaxy/model.ts";
import { bodyName } from "../../rules/galaxy/names.ts";
import { isDangerous } from "../../rules/galaxy/survey.ts";

export interface BodyText {
  name: string;
  /** What it is. */
  nature: string;
  /** Who lives there. */
  society: { label: string; text: string }[];
}

export function describeBody(star: Star, body: Body): BodyText {
  const { type, size, surface, purpose, colony } = body.traits;
  const nature = [
    type?.class ? `${type.text} (${type.class})` : type?.text,
    ...[size, surface, purpose].map((trait) => trait?.text),
    body.habitable && t("Galaxy.Habitable"),
    colony && t("Galaxy.Colony", { type: colony.text }),
    body.moons > 0 && t("Galaxy.Moons", { count: body.moons }),
    body.stations > 0 && t("Galaxy.Stations", { count: body.stations }),
  ];
  const society = SOCIETY.flatMap((trait) => {
    const text = body.traits[trait]?.text;
    return text ? [{ label: t(`Galaxy.Trait.${trait}`), text }] : [];
  });
  return { name: bodyName(star, body), nature: nature.filter(Boolean).join(" · "), society };
}

export function describeHazards(star: Star): string {
  const suns = star.bodies.filter(isDangerous).map(({ traits }) => (traits.size ?? traits.type)?.text);
  return [...new Set([...suns, star.hazard])].filter(Boolean).join(", ");
}

export function describeToll({ toll }: Wormhole): string {
  return toll > 0 ? t("Galaxy.Credits", { credits: formatNumber(toll) }) : "";
}

export function starLabel({ name }: Star): string {
  return name || t("Galaxy.Unexplored");
}

/** Each body of one kind, followed by what orbits it. */
export function groupsOf({ bodies }: Star): { kind: string; label: string; bodies: Body[] }[] {
  return ["sun", "planet", "habitat"].map((kind) => ({
    kind,
    label: t(`Galaxy.Group.${kind}`),
    bodies: bodies
      .filter((body) => body.kind === kind)
      .flatMap((body) => [body, ...bodies.filter(({ parent }) => parent === body.id)]),
  }));
}
