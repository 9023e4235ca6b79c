import { renderTemplate } from "../../common/templates.ts";
import { floorOf, SITE_PALETTES, STROKES } from "../../actions/sites/palette.ts";
import type { Box, Point } from "../../rules/galaxy/geometry.ts";
import { numberOf, type Room, type Site } from "../../rules/sites/model.ts";
import { frameAround, percentIn, pointList } from "../galaxy/viewport.ts";

const bodyOf = ({ outline }: { outline: readonly Point[] }): string => pointList(outline);

/** The whole plan for a referee, and for players as much as they have seen. */
export function planFrame(site: Site): Box {
  const points = [...site.rooms, ...site.scenery].flatMap(({ outline }) => outline);
  return frameAround(points.length > 0 ? points : [{ x: 0, y: 0 }], 90, { width: 1700, height: 1300 });
}

/** A name on two lines at most, broken at the space nearest its middle. */
function twoLines(name: string): string[] {
  const short = name.length > 28 ? `${name.slice(0, 27)}…` : name;
  const spaces = [...short.matchAll(/ /g)].map(({ index }) => index);
  const [cut] = spaces.sort((a, b) => Math.abs(a - short.length / 2) - Math.abs(b - short.length / 2));
  return cut === undefined || short.length < 10 ? [short] : [short.slice(0, cut), short.slice(cut + 1)];
}

export function marksIn({ hazard, find, occupants, met }: Room): string {
  return [hazard && "▲", find && find.state !== "taken" && "◆", occupants && !met && "●"].filter(Boolean).join(" ");
}

export interface PlanOptions {
  selected?: string;
  /** Sets apart the rooms that players have not been shown. */
  veil?: boolean;
  /** It has its own backdrop, names and numbers, and no buttons over it. */
  alone?: boolean;
}

/** A picture that uses no stylesheet, font or image of ours. */
export function planSvg(site: Site, { selected, veil = false, alone = false }: PlanOptions): Promise<string> {
  const [palette, frame] = [SITE_PALETTES[site.kind], planFrame(site)];
  const scenery = (inside: boolean) =>
    site.scenery
      .filter(({ kind }) => (kind === "fitting") === inside)
      .map((each) => ({ points: bodyOf(each), colour: palette[each.kind] }));
  return renderTemplate("sites/plan", {
    name: site.name,
    palette,
    frame,
    alone,
    strokes: STROKES,
    outdoors: site.kind === "trek",
    size: {
      width: Math.round(frame.width / 4),
      height: Math.round(frame.height / 4),
    },
    outside: scenery(false),
    inside: scenery(true),
    doors: site.doors.map(({ a, b }) => pointList([a, b])),
    rooms: site.rooms.map((room) => ({
      ...room.centre,
      id: room.id,
      number: numberOf(room.id),
      points: bodyOf(room),
      floor: floorOf(room, palette),
      lines: room.role === "passage" ? [] : twoLines(room.name),
      marks: marksIn(room),
      veiled: veil && !room.revealed,
      on: room.id === selected,
    })),
  });
}

/** In a plan that is any wider, names would run into each other until it is zoomed. */
const WIDEST_WITH_NAMES = 4400;

/** A real button lies over each room. Players are not told its number, which would tell them what they have missed. */
export function roomButtons(site: Site, selected: string, numbered: boolean, zoom = 1) {
  const frame = planFrame(site);
  const roomy = Math.max(frame.width, frame.height) / zoom <= WIDEST_WITH_NAMES;
  return site.rooms.map((room) => ({
    ...percentIn(frame, room.centre),
    id: room.id,
    label: numbered ? `${numberOf(room.id)}. ${room.name}` : room.name,
    number: numbered && numberOf(room.id),
    name: (numbered ? roomy && room.role !== "passage" : roomy || room.id === site.at) && room.name,
    marks: marksIn(room),
    on: room.id === selected,
    here: room.id === site.at,
  }));
}
