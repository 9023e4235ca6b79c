/** A scene's drawings, notes, walls and lights. They can be seen, and a note opened, but not edited. */
import { button, h } from "../core/dom.ts";
import { squareOf } from "../core/vision.ts";
import { me } from "../core/world.ts";
import type { AmbientLightDocument, DrawingDocument, NoteDocument, Scene, WallDocument } from "../documents/scene.ts";

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function drawingElement(drawing: DrawingDocument): SVGElement {
  const { type, points } = drawing.shape;
  const [width, height] = [drawing.shape.width ?? 0, drawing.shape.height ?? 0];
  const paint = {
    stroke: drawing.strokeColor,
    "stroke-width": drawing.strokeWidth,
    "stroke-linejoin": "round",
    "stroke-opacity": drawing.strokeAlpha,
    fill: drawing.fillType ? drawing.fillColor : "none",
    "fill-opacity": drawing.fillAlpha,
  };
  const shape =
    type === "p"
      ? svg("polyline", { ...paint, points: points.join(" ") })
      : svg("rect", { ...paint, width, height, rx: type === "r" ? 0 : width / 2, ry: type === "r" ? 0 : height / 2 });
  const lettering = {
    fill: drawing.textColor,
    "font-size": drawing.fontSize,
    "text-anchor": "middle",
    "dominant-baseline": "central",
  };
  const text = svg("text", { ...lettering, x: width / 2, y: height / 2 }, drawing.text);
  return svg(
    "g",
    { transform: `translate(${drawing.x} ${drawing.y})`, opacity: drawing.hidden ? 0.5 : 1 },
    shape,
    text,
  );
}

const DOOR_COLOURS = ["#6d8bff", "#62d26f", "#ff5a4d"];

/** A door is blue when it is closed, green when it is open and red when it is locked. */
function wallElement({ c: [x1, y1, x2, y2], door, ds }: WallDocument): SVGElement {
  const stroke = door ? (DOOR_COLOURS[ds] ?? "") : "#ffffbb";
  return svg("line", { class: door ? "door" : "wall", x1, y1, x2, y2, stroke, "stroke-width": door ? 14 : 5 });
}

/** Walls do not stop it here. `scale` is the pixels to one unit of distance. */
function lightElement({ x, y, config }: AmbientLightDocument, scale: number): SVGElement {
  const disc = (radius: number): SVGElement =>
    svg("circle", { cx: x, cy: y, r: radius * scale, fill: config.color ?? "#fff", opacity: 0.05 });
  return svg("g", { class: "light" }, disc(config.dim), disc(config.bright));
}

function noteElement(note: NoteDocument): HTMLElement {
  const icon = h("img", { src: note.texture.src, alt: "", width: note.iconSize, height: note.iconSize });
  const style = `left: ${note.x}px; top: ${note.y}px`;
  return button(icon, () => note.entry?.sheet?.render({ force: true }), {
    class: "note",
    style,
    "aria-label": note.label,
    "data-tooltip-text": note.label,
  });
}

export function scenery(scene: Scene): Element[] {
  const drawings = scene.drawings.filter(({ hidden }) => !hidden || me().isGM).sort((a, b) => a.sort - b.sort);
  const notes = scene.notes.filter((note) => (note.page ?? note.entry)?.testUserPermission(me(), "LIMITED") ?? true);
  const lights = scene.lights.map((light) => lightElement(light, scene.grid.size / squareOf(scene)));
  const walls = scene.walls.filter(({ door }) => me().isGM || door === 1).map(wallElement);
  return [
    svg("svg", { class: "drawings" }, ...drawings.map(drawingElement), ...lights, ...walls),
    ...notes.map(noteElement),
  ];
}
