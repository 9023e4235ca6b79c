import { starLabel } from "../../actions/galaxy/describe.ts";
import { FOOTER } from "../../actions/galaxy/drawings.ts";
import { PALETTE } from "../../actions/galaxy/palette.ts";
import { renderTemplate } from "../../common/templates.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { BADGE, type ChartStar, chartOf } from "../../rules/galaxy/chart.ts";
import { boxAround, type Point } from "../../rules/galaxy/geometry.ts";
import { FONT_SIZE } from "../../rules/galaxy/labels.ts";
import { type Link, linkId, MAP, otherEnd, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import type { Leg } from "../../rules/galaxy/paths.ts";
import { marksOf } from "../../rules/galaxy/survey.ts";

const HEIGHT = MAP.height + FOOTER.height;

const pointList = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** Faint far stars, as the dots of one path. */
function dust(layer: string, count: number): string {
  const dice = seededDice("dust", layer);
  return Array.from({ length: count }, () => `M${dice(MAP.width)} ${dice(MAP.height)}h0`).join("");
}

function starView({ star, label, ...look }: ChartStar, veiled: boolean) {
  const { fuel, people, hazard } = marksOf(star);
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
    width: MAP.width,
    height: HEIGHT,
    footer: FOOTER,
    fontSize: FONT_SIZE,
    dust: { near: dust("near", 60), far: dust("far", 240) },
    glows: [...new Set(stars.map(({ colour }) => colour))].map((colour) => ({ colour, id: colour.slice(1) })),
    stars: stars.map((each) => starView(each, veil && !each.star.revealed)),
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
export function starButtons({ stars }: Subsector, selected: string) {
  return stars.map((star) => ({
    id: star.id,
    label: starLabel(star),
    on: star.id === selected,
    locked: star.locked,
    left: (star.x / MAP.width) * 100,
    top: (star.y / HEIGHT) * 100,
  }));
}
