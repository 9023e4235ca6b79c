/** The viewed scene, scaled to fit. Actors are dropped on it to become tokens. */
import { announce, track, watch } from "../core/activity.ts";
import { canvas } from "../core/canvas.ts";
import { allowDrop, getDragEventData, h } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { isBlackedOut } from "../core/vision.ts";
import { fromUuid, me } from "../core/world.ts";
import type { Actor } from "../documents/actor.ts";
import { backdropOf } from "../documents/scene.ts";
import { intoWorld } from "./directory.ts";
import { scenery } from "./scenery.ts";
import { toggleTarget, tokenElement } from "./token.ts";

const HELP =
  "Click a token to select it, or to target one that is not yours · T targets the token under the pointer · Shift adds · Double-click opens its sheet · Right-click for its bars";

/** A pack's actor is imported afresh on every drop. */
async function placeActor(event: DragEvent, board: HTMLElement): Promise<void> {
  event.preventDefault();
  const { scene } = canvas;
  const dropped = await fromUuid(getDragEventData(event).uuid);
  if (!scene || dropped?.documentName !== "Actor") return;
  if (!me().can("TOKEN_CREATE")) return void notifications.warn("You do not have permission to create tokens.");
  const { left, top, width } = board.getBoundingClientRect();
  const { size } = scene.grid;
  const snap = (offset: number): number => Math.floor((offset * board.offsetWidth) / width / size) * size;
  const actor = (await intoWorld(dropped)) as Actor | undefined;
  const token = await actor?.getTokenDocument(
    { x: snap(event.clientX - left), y: snap(event.clientY - top) },
    { parent: scene },
  );
  if (token) await scene.createEmbeddedDocuments("Token", [token]);
}

function onKey({ key, shiftKey, target }: KeyboardEvent): void {
  if ((target as Element).closest("input, select, textarea, [contenteditable]")) return;
  const hovered = canvas.tokens?.get(document.querySelector<HTMLElement>(".token:hover")?.dataset.tokenId ?? "");
  if (key.toLowerCase() === "t" && hovered) toggleTarget(hovered, shiftKey);
  const doomed = key === "Delete" && me().isGM ? (canvas.tokens?.controlled ?? []) : [];
  if (doomed.length)
    void canvas.scene?.deleteEmbeddedDocuments(
      "Token",
      doomed.map(({ id }) => id),
    );
}

export function sceneView(): HTMLElement {
  const [ground, tokens] = [h("div", {}), h("div", {})];
  const ondrop = (event: DragEvent): unknown => track(placeActor(event, board));
  const onclick = ({ target }: Event): unknown => (target as Element).closest(".token") ?? canvas.tokens?.releaseAll();
  const board: HTMLElement = h("div", { id: "board", ondragover: allowDrop, ondrop, onclick }, ground, tokens);
  const stage = h("div", { class: "stage" }, board);
  const help = h("p", { class: "hint" });
  addEventListener("keydown", onKey);
  addEventListener("resize", () => announce("canvas"));

  watch(["Scene", "Actor", "JournalEntry", "canvas"], () => {
    const { scene } = canvas;
    const dark = scene !== null && isBlackedOut(scene);
    board.hidden = !scene || dark;
    help.textContent = dark ? "You have no token with sight on this scene." : scene ? HELP : "No scene is in view.";
    if (!scene) return;
    const { width, height, size } = scene.dimensions;
    const { color, src } = backdropOf(scene);
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    board.style.cssText = `width: ${width}px; height: ${height}px; scale: ${scale}; --square: ${scene.grid.type ? size : 0}px`;
    board.style.backgroundColor = color ?? "";
    ground.replaceChildren(...(src ? [h("img", { class: "backdrop", src, alt: "" })] : []), ...scenery(scene));
    const shown = (canvas.tokens?.placeables ?? []).filter(({ isVisible }) => isVisible).map(tokenElement);
    for (const element of Array.from(tokens.children)) if (!shown.includes(element as HTMLElement)) element.remove();
    tokens.append(...shown.filter(({ isConnected }) => !isConnected));
  });
  return h("main", { id: "scene" }, stage, help);
}
