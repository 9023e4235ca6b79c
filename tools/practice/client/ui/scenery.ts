/** A scene's drawings and notes. They can be seen, and a note opened, but not edited. */
import { button, h } from "../core/dom.ts";
import { me } from "../core/world.ts";
import type { DrawingDocument, NoteDocument, Scene } from "../documents/scene.ts";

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
  return [svg("svg", { class: "drawings" }, ...drawings.map(drawingElement)), ...notes.map(noteElement)];
}
