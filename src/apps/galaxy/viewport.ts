import type { Clicks } from "../../common/clicks.ts";
import { closest } from "../../common/dom.ts";
import { boundsOf, type Box, boxAround, type Point } from "../../rules/galaxy/geometry.ts";

/** A picture with buttons over it, which fits its panel until it is zoomed. It then scrolls, by touch and keys too. */
const ZOOMS = [1, 1.5, 2.25, 3.4];

export class Viewport {
  #step = 0;

  /** Whether the selected button must be scrolled to after the next redraw. */
  #moved = false;

  readonly clicks: Clicks = {
    zoomIn: () => this.#zoom(1),
    zoomOut: () => this.#zoom(-1),
  };

  #zoom(by: number): void {
    this.#step = Math.min(ZOOMS.length - 1, Math.max(0, this.#step + by));
    this.#moved = true;
  }

  showSelected(): void {
    this.#moved = true;
  }

  view({ width, height }: Box) {
    return {
      zoom: ZOOMS[this.#step],
      ratio: (width / height).toFixed(4),
      nearest: this.#step === ZOOMS.length - 1,
      whole: this.#step === 0,
    };
  }

  /** Ctrl with the wheel zooms, as a pinch on a touchpad does. */
  listen(element: HTMLElement, redraw: () => unknown): void {
    let turned = 0;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey || !closest(event.target, ".viewport")) return;
      event.preventDefault();
      turned += event.deltaY;
      if (Math.abs(turned) < 50) return;
      this.#zoom(-Math.sign(turned));
      turned = 0;
      redraw();
    };
    element.addEventListener("wheel", onWheel, { passive: false });
  }

  /** Call it after each redraw. */
  follow(content: HTMLElement): void {
    const [frame, selected] = [".viewport", '.viewport [aria-pressed="true"]'].map((part) =>
      content.querySelector<HTMLElement>(part),
    );
    if (this.#moved && frame && selected)
      frame.scrollTo(selected.offsetLeft - frame.clientWidth / 2, selected.offsetTop - frame.clientHeight / 2);
    this.#moved = false;
  }
}

/** Where a point of the picture is, as percentages. */
export function percentIn(frame: Box, { x, y }: Point): { left: string; top: string } {
  return {
    left: (((x - frame.x) / frame.width) * 100).toFixed(2),
    top: (((y - frame.y) / frame.height) * 100).toFixed(2),
  };
}

/** A frame round these points, of at least this size, so that one or two of them are not drawn huge. */
export function frameAround(points: readonly Point[], margin: number, least: { width: number; height: number }): Box {
  const box = boundsOf(points, margin);
  return boxAround(
    { x: box.x + box.width / 2, y: box.y + box.height / 2 },
    Math.max(least.width, box.width),
    Math.max(least.height, box.height),
  );
}

export const pointList = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${Number(x.toFixed(1))},${Number(y.toFixed(1))}`).join(" ");
