import { starLabel } from "../../actions/galaxy/describe.ts";
import { FOOTER } from "../../actions/galaxy/drawings.ts";
import { PALETTE } from "../../actions/galaxy/palette.ts";
import { t } from "../../common/language.ts";
import { renderTemplate } from "../../common/templates.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { BADGE, chartOf, type ChartStar } from "../../rules/galaxy/chart.ts";
import { type Box, boxAround } from "../../rules/galaxy/geometry.ts";
import { FONT_SIZE } from "../../rules/galaxy/labels.ts";
import { type Link, linkId, MAP, otherEnd, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import type { Leg } from "../../rules/galaxy/paths.ts";
import { marksOf } from "../../rules/galaxy/survey.ts";
import type { Tint } from "./overlays.ts";
import { frameAround, percentIn, pointList } from "./viewport.ts";

const HEIGHT = MAP.height + FOOTER.height;

/** Faint far stars, as the dots of one path. */
function dust(layer: string, count: number): string {
  const dice = seededDice("dust", layer);
  return Array.from({ length: count }, () => `M${dice(MAP.width)} ${dice(MAP.height)}h0`).join("");
}

function starView({ star, label, ...look }: ChartStar, veiled: boolean, { tints, found }: MapOptions) {
  const tint = tints?.get(star.id);
  const { dry: fuel, people, hazard } = tint ? { dry: false, people: 0, hazard: false } : marksOf(star);
  const x = label.x + label.width / 2;
  const widths = [fuel ? 12 : 0, people * 7, hazard ? 14 : 0];
  const left = x - widths.reduce((total, width) => total + width) / 2;
  const pips = left + (fuel ? 12 : 0);
  return {
    ...look,
    x: star.x,
    y: star.y,
    unknown: star.name === "",
    veiled,
    tint: tint && { ...tint, radius: look.reach + 5 },
    faded: found?.includes(star.id) === false,
    glow: look.radius * 3.2,
    gradient: look.colour.slice(1),
    label: { ...label, x, y: label.y + 14, marks: label.y + 24 },
    fuel: fuel && left + 4,
    people: Array.from({ length: people }, (_, index) => pips + 3 + index * 7),
    hazard: hazard && pips + people * 7 + 8,
  };
}

export interface MapOptions {
  selected?: string;
  /** Sets apart the systems that players have not been shown. */
  veil?: boolean;
  /** The star that a ship is at, and the legs of its voyage, which are lit in place of the selected star's routes. */
  ship?: string;
  legs?: readonly Leg[];
  tints?: ReadonlyMap<string, Tint>;
  /** The stars that a job is pinned to. */
  pins?: readonly string[];
  /** The stars that a search has found. The others fade. */
  found?: readonly string[];
  /** In the window, the part of the map that is shown. It then has no sky or legend of its own. */
  frame?: Box;
}

/** A picture that stands alone: it uses no stylesheet, font or image of ours. */
export function mapSvg(subsector: Subsector, options: MapOptions = {}): Promise<string> {
  const { selected = "", veil = false, ship, legs = [] } = options;
  const flown = (link: Link, wormhole: boolean): boolean =>
    legs.some((leg) => leg.wormhole === wormhole && linkId(leg) === linkId(link));
  const { stars, routes, wormholes } = chartOf(subsector);
  return renderTemplate("galaxy/map", {
    ...PALETTE,
    name: subsector.name,
    veil,
    ship: starIn(subsector, ship),
    pins: options.pins?.flatMap((id) => starIn(subsector, id) ?? []),
    alone: !options.frame,
    frame: options.frame ?? { x: 0, y: 0, width: MAP.width, height: HEIGHT },
    footer: FOOTER,
    fontSize: FONT_SIZE,
    dust: { near: dust("near", 60), far: dust("far", 240) },
    glows: [...new Set(stars.map(({ colour }) => colour))].map((colour) => ({ colour, id: colour.slice(1) })),
    stars: stars.map((each) => starView(each, veil && !each.star.revealed, options)),
    routes: routes.map(({ route, a, b, middle }) => ({
      points: pointList([a, b]),
      middle,
      badge: boxAround(middle, BADGE.width, BADGE.height),
      lightYears: route.lightYears,
      lit: legs.length > 0 ? flown(route, false) : otherEnd(route, selected) !== null,
      flown: flown(route, false),
    })),
    wormholes: wormholes.map(({ wormhole, arc, arrow }) => ({
      arc: pointList(arc),
      arrow: pointList(arrow),
      secret: wormhole.secret,
      flown: flown(wormhole, true),
    })),
  });
}

/** A real button lies over each star. */
export function starButtons({ stars }: Subsector, selected: string, frame: Box) {
  return stars.map((star) => ({
    id: star.id,
    label: starLabel(star),
    on: star.id === selected,
    locked: star.locked,
    ...percentIn(frame, star),
  }));
}

/** All that is known fills the window, however little that is. */
export function frameOf(subsector: Subsector): Box {
  const { stars, wormholes } = chartOf(subsector);
  const points = [
    ...stars.flatMap(({ star, label }) => [star, label, { x: label.x + label.width, y: label.y + label.height }]),
    ...wormholes.flatMap(({ arc }) => arc),
  ];
  return frameAround(points.length > 0 ? points : [{ x: 0, y: 0 }], 30, { width: 380, height: 300 });
}

/** Only the marks that this map has are explained. */
export function legendOf({ stars, wormholes }: Subsector, veil = false): string[] {
  const marks = stars.map(marksOf);
  const entries = [
    ["—", "Lengths", true],
    ["╌", "Wormhole", wormholes.length > 0],
    ["", "People", marks.some(({ people }) => people > 0)],
    ["◇", "Dry", marks.some(({ dry }) => dry)],
    ["▲", "Hazard", marks.some(({ hazard }) => hazard)],
    ["◌", "Hidden", veil && stars.some(({ revealed }) => !revealed)],
  ] as const;
  return entries.filter(([, , shown]) => shown).map(([mark, key]) => `${mark} ${t(`Galaxy.Legend.${key}`)}`.trim());
}
