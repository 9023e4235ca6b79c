import { type Seed, seededDice } from "../dice/seeded.ts";
import { drawFitting } from "../tables/fitting.ts";
import type { Tables } from "../tables/table.ts";
import { asNote } from "../tables/texts.ts";
import { blankBody, rollBody } from "./bodies.ts";
import { editBody } from "./body-edits.ts";
import type { Edit, EditFault } from "./edit-schema.ts";
import { takenIn, withMainWorld, withNewMainWorld } from "./main-world.ts";
import { type Link, linkId, otherEnd, type Route, type Star, starIn, type Subsector, type Wormhole } from "./model.ts";
import { bodyName, celestialName, isTaken } from "./names.ts";
import { canJoin } from "./network.ts";
import { isConnected } from "./paths.ts";
import { inOrder, rerollSystem } from "./system.ts";
import { editWorld, followBodies } from "./world-edits.ts";

type Edited = Subsector | EditFault;

function without<T extends Link>(links: readonly T[], link: Link): T[] {
  return links.filter((each) => linkId(each) !== linkId(link));
}

/** Routes follow a change of the star's die, unless the referee gave them a length of their own. */
function withStar(subsector: Subsector, old: Star, star: Star): Subsector {
  const routes = subsector.routes.map((route) => {
    const other = starIn(subsector, otherEnd(route, star.id) ?? "");
    return other && route.lightYears === old.die + other.die ? { ...route, lightYears: star.die + other.die } : route;
  });
  return { ...subsector, routes, stars: subsector.stars.map((each) => (each === old ? star : each)) };
}

function editStar(subsector: Subsector, edit: Extract<Edit, { star: string }>, seed: Seed, tables: Tables): Edited {
  const star = starIn(subsector, edit.star);
  if (!star) return "Gone";
  const changed = (change: Partial<Star>): Subsector => withStar(subsector, star, { ...star, ...change });
  const names = subsector.stars.filter((each) => each !== star).map(({ name }) => name);
  const dice = seededDice(seed, star.id);
  const taken = takenIn(subsector.stars);
  switch (edit.do) {
    case "setStar": {
      // The players have learnt the old secret, and not whatever replaces it.
      const fresh = (edit.change.secret ?? star.secret) !== star.secret && { secretKnown: false };
      return isTaken(edit.change.name ?? "", names) ? "NameTaken" : changed({ ...fresh, ...edit.change });
    }
    case "rerollName":
      return star.locked ? "Locked" : changed({ name: celestialName(tables, dice, names) });
    case "rerollStar":
      return star.locked
        ? "Locked"
        : changed(
            star.mainWorld
              ? withNewMainWorld(
                  rerollSystem(star, seed, tables),
                  seed,
                  tables,
                  takenIn(subsector.stars.map((each) => (each === star ? { ...each, mainWorld: null } : each))),
                )
              : rerollSystem(star, seed, tables),
          );
    case "rollNote": {
      const used = new Set(subsector.stars.map((each) => each[edit.note]));
      const text = asNote(drawFitting(tables(`system-${edit.note}s`), dice, [], used).text);
      return star.locked
        ? "Locked"
        : changed(edit.note === "hazard" ? { hazard: text } : { secret: text, secretKnown: false });
    }
    case "setWorld":
    case "lockWorld":
    case "rerollWorld":
    case "moveWorld": {
      const edited = editWorld(star, edit, seed, tables, taken);
      return typeof edited === "string" ? edited : changed(edited);
    }
    case "addBody": {
      const body = rollBody(blankBody(star.id, edit.kind, edit.number), tables, dice);
      const known = star.bodies.some(({ id }) => id === body.id);
      return known ? subsector : changed({ bodies: inOrder([...star.bodies, body]) });
    }
    default: {
      const bodies = editBody(star, edit, seed, tables);
      return typeof bodies === "string"
        ? bodies
        : changed(followBodies(star, { ...star, bodies }, seed, tables, taken));
    }
  }
}

function setRoute(subsector: Subsector, route: Route): Edited {
  const [a, b] = [starIn(subsector, route.from), starIn(subsector, route.to)];
  if (!a || !b) return "Gone";
  const others = without(subsector.routes, route);
  if (others.length === subsector.routes.length && !canJoin(subsector, a, b)) return "Crossing";
  return { ...subsector, routes: [...others, route] };
}

function setWormhole(subsector: Subsector, wormhole: Wormhole): Edited {
  const { from, to, oneWay, natural } = wormhole;
  if (!starIn(subsector, from) || !starIn(subsector, to) || from === to) return "Gone";
  if (oneWay && !natural) return "OneWay";
  return { ...subsector, wormholes: [...without(subsector.wormholes, wormhole), wormhole] };
}

/** The seed decides whatever is rolled, so making the same edit twice is the same as making it once. */
export function applyEdit(subsector: Subsector, edit: Edit, seed: Seed, tables: Tables): Edited {
  switch (edit.do) {
    case "rename":
      return { ...subsector, name: edit.name };
    case "reveal": {
      const { stars: ids, revealed } = edit;
      if (!ids.every((id) => starIn(subsector, id))) return "Gone";
      const stars = subsector.stars.map((star) => (ids.includes(star.id) ? { ...star, revealed } : star));
      return { ...subsector, stars };
    }
    case "addWorlds": {
      // The subsector's own seed gives the worlds that it would have been rolled with.
      const taken = takenIn(subsector.stars);
      taken.names.push(subsector.name);
      const stars = subsector.stars.map((star) =>
        star.mainWorld ? star : withMainWorld(star, subsector.seed, tables, taken),
      );
      return { ...subsector, stars };
    }
    case "setRoute":
      return setRoute(subsector, edit.route);
    case "removeRoute": {
      const next = { ...subsector, routes: without(subsector.routes, edit) };
      return isConnected(next) ? next : "CutOff";
    }
    case "setWormhole":
      return setWormhole(subsector, edit.wormhole);
    case "removeWormhole":
      return { ...subsector, wormholes: without(subsector.wormholes, edit) };
    default:
      return editStar(subsector, edit, seed, tables);
  }
}

/** The names of the bodies that an edit would remove, and that someone has named or locked. */
export function lostTo(before: Subsector, after: Subsector): string[] {
  return before.stars.flatMap((star) => {
    const left = new Set(starIn(after, star.id)?.bodies.map(({ id }) => id));
    return star.bodies
      .filter(({ id, name, locked }) => (name || locked) && !left.has(id))
      .map((body) => bodyName(star, body));
  });
}
