import { formatNumber, t } from "../../common/language.ts";
import { iconPath } from "../../common/templates.ts";
import { portraitPath } from "../../data/actors/artwork.ts";
import { GLOBE_VARIANTS } from "../../rules/galaxy/landscapes.ts";
import { landscapeOf, mainBodyOf } from "../../rules/galaxy/main-world.ts";
import { type Body, SOCIETY, type Star, type Wormhole } from "../../rules/galaxy/model.ts";
import { bodyName, designation } from "../../rules/galaxy/names.ts";
import { isDangerous } from "../../rules/galaxy/survey.ts";
import { hash } from "../../rules/hash.ts";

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

/** A body's picture, if its kind has any. The main world has its own, and the others take turns. */
export function globeOf({ mainWorld }: Star, body: Body): string {
  const landscape = landscapeOf(body);
  const variant = mainWorld?.body === body.id ? mainWorld.globe : (Math.abs(hash(body.id)) % GLOBE_VARIANTS) + 1;
  return landscape ? `systems/plerion/globes/${landscape}-${variant}.svg` : "";
}

export function describeWorld(star: Star) {
  const [world, body] = [star.mainWorld, mainBodyOf(star)];
  if (!world || !body) return null;
  const { type, surface } = body.traits;
  return {
    ...world,
    img: globeOf(star, body) || iconPath("ringed-planet"),
    nature: [designation(star, body), (surface ?? type)?.text].filter(Boolean).join(" · "),
    society: describeBody(star, body).society,
    tags: world.tags.map((name, index) => ({ name, custom: world.customs[index] })).filter(({ name }) => name),
    person: world.person.name ? { ...world.person, img: portraitPath(world.person.face) } : null,
  };
}
