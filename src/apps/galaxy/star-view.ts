import {
  describeBody,
  describeHazards,
  describeToll,
  describeWorld,
  groupsOf,
  starLabel,
} from "../../actions/galaxy/describe.ts";
import { byName, t } from "../../common/language.ts";
import { undetailed } from "../../rules/galaxy/bodies.ts";
import { type Body, type Link, otherEnd, type Star, starIn, type Subsector, TRAITS } from "../../rules/galaxy/model.ts";
import { designation } from "../../rules/galaxy/names.ts";
import { canJoin } from "../../rules/galaxy/network.ts";
import { lookOf } from "../../rules/galaxy/sunlight.ts";
import { choicesFor } from "../../rules/galaxy/traits.ts";
import type { Tables } from "../../rules/tables/table.ts";
import { orbitStrip } from "./world-view.ts";

function editorOf(star: Star, body: Body, tables: Tables) {
  const traits = TRAITS.flatMap((trait) => {
    const rolled = body.traits[trait];
    if (!rolled) return [];
    const choices = choicesFor(body.kind, trait, tables);
    const at = choices.findIndex(({ key, text }) => (key ? key === rolled.key : text === rolled.text));
    const options = choices.map(({ text }, index) => ({ text, on: index === at }));
    return [{ trait, label: t(`Galaxy.Trait.${trait}`), options, unlisted: at < 0 && rolled.text }];
  });
  return {
    traits,
    own: body.name,
    designation: designation(star, body),
    planet: body.kind === "planet",
    livable: body.kind !== "sun",
    terrestrial: body.kind === "planet" && Boolean(body.traits.surface),
    undetailed: undetailed(body, star.bodies).length > 0,
  };
}

function linksOf(subsector: Subsector, star: Star) {
  const far = <T extends Link>(links: readonly T[]): (T & { other: string; name: string })[] =>
    links
      .flatMap((link) => {
        const other = starIn(subsector, otherEnd(link, star.id) ?? "");
        return other ? [{ ...link, other: other.id, name: starLabel(other) }] : [];
      })
      .sort(byName);
  const wormholes = far(subsector.wormholes).map((wormhole) => {
    const way = !wormhole.oneWay ? "Both" : wormhole.from === star.id ? "Out" : "In";
    const kind = t(`Galaxy.Wormhole.${wormhole.natural ? "Natural" : "Artificial"}`);
    const facts = [kind, t(`Galaxy.Wormhole.${way}`), describeToll(wormhole), wormhole.secret && t("Galaxy.Secret")];
    return { ...wormhole, facts: facts.filter(Boolean).join(" · ") };
  });
  const others = subsector.stars.filter((other) => other !== star).sort(byName);
  return {
    routes: far(subsector.routes),
    wormholes,
    joinable: others.filter((other) => canJoin(subsector, star, other)),
    pairable: others.filter(({ id }) => !wormholes.some(({ other }) => other === id)),
  };
}

export interface Folding {
  /** The body that is open, and whether all the others are listed too. */
  body: string;
  all: boolean;
  /** Null if the user may not edit. */
  tables: Tables | null;
}

export function starView(subsector: Subsector, star: Star, { body: open, all, tables }: Folding) {
  const world = describeWorld(star);
  const family = star.bodies.find(({ id }) => id === open)?.parent ?? open;
  // With no main world there is nothing for the rest to fold behind.
  const unfolded = all || !world;
  const groups = groupsOf(star).map(({ bodies, ...group }) => ({
    ...group,
    bodies: bodies
      .filter(({ id, parent }) => unfolded || (parent ?? id) === family)
      .map((body) => ({
        ...body,
        ...describeBody(star, body),
        colour: body.kind === "sun" && lookOf(body).colour,
        fields: tables &&
          open === body.id && {
            ...editorOf(star, body, tables),
            promotable: world && body.kind !== "sun" && body.id !== world.body,
          },
      })),
  }));
  return {
    ...star,
    ...linksOf(subsector, star),
    world,
    unfolded,
    orbits: orbitStrip(star, family),
    label: starLabel(star),
    hazards: describeHazards(star),
    groups: groups.filter(({ bodies }) => (tables !== null && unfolded) || bodies.length > 0),
    faces: [1, 2, 3, 4, 5, 6].map((face) => ({ face, on: face === star.die })),
  };
}
