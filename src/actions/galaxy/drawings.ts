/** A chart as a scene's drawings. Those of what players have not found are hidden. */
import { contentText } from "../../platform/content-language.ts";
import { type DrawingLook, filled, polyline } from "../../platform/drawings.ts";
import { idFrom } from "../../platform/signatures.ts";
import { BADGE, type Chart, type ChartStar } from "../../rules/galaxy/chart.ts";
import { type Box, boxAround, type Point } from "../../rules/galaxy/geometry.ts";
import { type Link, linkId, MAP, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import { marksOf, withoutSecrets } from "../../rules/galaxy/survey.ts";
import { PALETTE } from "./palette.ts";

/** Scene pixels to one unit of the chart. */
export const SCALE = 4;

/** The strip under the map that holds its legend. */
export const FOOTER: Box = { x: 0, y: MAP.height, width: MAP.width, height: 30 };

export type Drawn = DrawingDocument.CreateData & { _id: string };

export const scaled = (length: number): number => Math.round(length * SCALE);

function shape(type: "r" | "e", { x, y, width, height }: Box): DrawingLook {
  return { x: scaled(x), y: scaled(y), shape: { type, width: scaled(width), height: scaled(height) }, strokeWidth: 0 };
}

function line(points: readonly Point[], strokeColor: string): DrawingLook {
  return { ...polyline(points.map(({ x, y }) => ({ x: scaled(x), y: scaled(y) }))), strokeWidth: 6, strokeColor };
}

function words(centre: Point, text: string, size: number, textColor: string): DrawingLook {
  // Core wraps text to the shape, so the shape is wider than any name.
  return {
    ...shape("r", boxAround(centre, 8 + text.length * size, size + 4)),
    text,
    fontSize: scaled(size),
    textColor,
  };
}

function starLooks({ star, label, companions, ...sun }: ChartStar): DrawingLook[] {
  const { dry, people, hazard } = marksOf(withoutSecrets(star));
  const marks = [dry && "◇", "●".repeat(people), hazard && "▲"].filter(Boolean).join(" ");
  const x = label.x + label.width / 2;
  const disc = shape("e", boxAround(star, sun.radius * 2));
  return [
    sun.hollow
      ? { ...disc, ...filled("#000000"), strokeWidth: 8, strokeColor: sun.colour }
      : { ...disc, ...filled(sun.colour) },
    words({ x, y: label.y + 9 }, label.text, 14, PALETTE.text),
    ...companions.map((each) => ({ ...shape("e", boxAround(each, each.radius * 2)), ...filled(each.colour) })),
    ...(marks ? [words({ x, y: label.y + 24 }, marks, 9, hazard ? PALETTE.hazard : PALETTE.muted)] : []),
  ];
}

/** `known` is the players' chart. */
export function drawingsOf(chart: Chart, known: Subsector): Drawn[] {
  const group = (key: string, sort: number, shown: boolean, looks: DrawingLook[]): Drawn[] =>
    looks.map((look, index) => ({
      // A drawing's id may come to serve another shape, and an update only merges.
      fillType: CONST.DRAWING_FILL_TYPES.NONE,
      text: "",
      ...look,
      _id: idFrom(key, "n", String(index)),
      sort: sort + index,
      hidden: !shown,
      locked: true,
    }));
  const among = (links: readonly Link[], link: Link): boolean => links.some((each) => linkId(each) === linkId(link));
  const routes = chart.routes.flatMap(({ route, a, b, middle }) => {
    const badge = { ...words(middle, String(route.lightYears), 11, PALETTE.muted), ...filled(PALETTE.sky) };
    const looks = [
      line([a, b], PALETTE.route),
      { ...badge, ...shape("e", boxAround(middle, BADGE.width + 4, BADGE.height)) },
    ];
    return group(`r${linkId(route)}`, 10, among(known.routes, route), looks);
  });
  const wormholes = chart.wormholes.flatMap(({ wormhole, arc, arrow }) => {
    const lines = [arc, arrow].filter(({ length }) => length > 0).map((points) => line(points, PALETTE.wormhole));
    return group(`w${linkId(wormhole)}`, 0, among(known.wormholes, wormhole), lines);
  });
  const stars = chart.stars.flatMap((each) => {
    const { id, revealed } = each.star;
    const ring = { ...shape("e", boxAround(each.star, 18)), strokeWidth: 4, strokeColor: PALETTE.muted };
    const unknown = { ...ring, text: "?", fontSize: scaled(11), textColor: PALETTE.muted, ...filled(PALETTE.sky) };
    const frontier = !revealed && starIn(known, id) ? group(`u${id}`, 20, true, [unknown]) : [];
    return [...frontier, ...group(id, 30, revealed, starLooks(each))];
  });
  const keys = ["Lengths", "Dry", "People", "Hazard"].map((key) => contentText(`PLERION.Galaxy.Legend.${key}`));
  const legend = ["", "◇ ", "", "▲ "].map((mark, index) => mark + keys[index]).join("  |  ");
  const footer = { ...words({ x: 0, y: 0 }, legend, 11, PALETTE.muted), ...shape("r", FOOTER) };
  return [...wormholes, ...routes, ...stars, ...group("legend", 0, true, [footer])];
}
