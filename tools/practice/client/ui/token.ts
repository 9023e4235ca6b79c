/** A token in the scene view. Its element outlives redraws, so that a double click or a drag is not cut short. */
import type { Token } from "../core/canvas.ts";
import { DISPLAY_MODES } from "../core/config.ts";
import { fill, followPointer, h } from "../core/dom.ts";
import { all } from "../core/world.ts";
import { isDrawnOnToken } from "../documents/effect.ts";
import type { Scene } from "../documents/scene.ts";
import { openHud } from "./token-hud.ts";

const elements = new WeakMap<Token, HTMLElement>();

function drag(token: Token, element: HTMLElement, start: PointerEvent): void {
  const { size } = (token.document.parent as Scene).grid;
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  let squares = [0, 0];
  const move = (dx: number, dy: number): void => {
    squares = [dx, dy].map((distance) => Math.round(distance / scale / size));
    element.style.translate = squares.map((count) => `${count * size}px`).join(" ");
  };
  const drop = async (): Promise<void> => {
    const [across = 0, down = 0] = squares;
    const { x, y, lockRotation } = token.document;
    // A token turns to face its movement. Its picture counts as facing down.
    const turned = !lockRotation && { rotation: Math.round((Math.atan2(-across, down) * 180) / Math.PI + 360) % 360 };
    if (across || down) await token.document.update({ x: x + across * size, y: y + down * size, ...turned });
    element.style.translate = "";
  };
  followPointer(start, move, () => void drop());
}

export function toggleTarget(token: Token, adding: boolean): void {
  if (!token.document.isSecret) token.setTarget(!token.isTargeted, { releaseOthers: !adding });
}

function build(token: Token): HTMLElement {
  const element: HTMLElement = h("button", {
    type: "button",
    "data-token-id": token.id,
    onclick: ({ shiftKey, detail }: MouseEvent) => {
      if (detail > 1) return;
      if (token.isOwner) token.control({ releaseOthers: !shiftKey });
      else toggleTarget(token, shiftKey);
    },
    ondblclick: () => token.actor?.visible && token.actor.sheet?.render({ force: true }),
    onpointerdown: (event: PointerEvent) => event.button === 0 && token.isOwner && drag(token, element, event),
    oncontextmenu: (event: MouseEvent) => {
      event.preventDefault();
      if (token.isOwner) openHud(token.document, event);
    },
  });
  elements.set(token, element);
  return element;
}

function bar({ document, isOwner }: Token, name: string): HTMLElement | null {
  const mode = document.displayBars;
  const shown =
    mode === DISPLAY_MODES.ALWAYS || mode === DISPLAY_MODES.HOVER || (mode !== DISPLAY_MODES.NONE && isOwner);
  const data = shown ? document.getBarAttribute(name) : null;
  if (data?.type !== "bar") return null;
  const { value, max = 0 } = data;
  return h("span", { class: `bar ${name}`, style: `--fill: ${max ? (100 * value) / max : 0}%` }, `${value}/${max}`);
}

export function tokenElement(token: Token): HTMLElement {
  const element = elements.get(token) ?? build(token);
  const { x, y, width, height, hidden, texture, parent, rotation, lockRotation, isSecret } = token.document;
  const name = isSecret ? "" : token.name;
  const { size } = (parent as Scene).grid;
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width * size}px`,
    height: `${height * size}px`,
  });
  element.className = ["token", token.controlled && "controlled", token.isTargeted && "targeted", hidden && "unseen"]
    .filter(Boolean)
    .join(" ");
  element.ariaLabel = name || "Unknown token";
  const effects = (token.actor?.appliedEffects.filter(isDrawnOnToken) ?? []).map((effect) =>
    h("img", { src: effect.img, alt: effect.name, class: effect.getFlag("core", "overlay") ? "overlay" : "status" }),
  );
  const aiming = all("User").filter((user) => !user.isSelf && user.targets.has(token));
  fill(
    element,
    h("img", { class: "face", src: texture.src, alt: "", style: `rotate: ${lockRotation ? 0 : rotation}deg` }),
    h("span", { class: "effects" }, ...effects),
    h("span", { class: "aiming" }, ...aiming.map(({ color }) => h("i", { style: `background: ${color}` }))),
    bar(token, "bar2"),
    bar(token, "bar1"),
    h("span", { class: "nameplate" }, name),
  );
  return element;
}
