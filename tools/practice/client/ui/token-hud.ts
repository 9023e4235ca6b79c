/** What a right click on an owned token offers: its bars to type on, its statuses, and a few switches. */
import { CONFIG } from "../core/config.ts";
import { button, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import { me } from "../core/world.ts";
import type { TokenDocument } from "../documents/token.ts";

/** A sign makes the number a change; `=` makes it the new value regardless. */
function barInput(token: TokenDocument, name: string, done: () => void): HTMLElement | null {
  const bar = token.getBarAttribute(name);
  if (!bar) return null;
  const onchange = (): unknown => {
    const text = input.value.trim();
    done();
    return token.actor?.modifyTokenAttribute(
      bar.attribute,
      Number(text.replace(/^=/, "")),
      /^[+-]/.test(text),
      bar.type === "bar",
    );
  };
  const input = h("input", {
    type: "text",
    value: bar.value,
    "aria-label": bar.attribute,
    disabled: !bar.editable,
    onchange,
  });
  return h("label", {}, bar.attribute, input);
}

export function openHud(token: TokenDocument, { clientX, clientY }: MouseEvent): void {
  const done = (): void => {
    // Removing a focused input fires its change event again.
    queueMicrotask(() => hud.remove());
  };
  const act = (text: string, run: () => unknown): HTMLElement =>
    button(text, () => {
      done();
      return run();
    });
  const statuses = CONFIG.statusEffects.map(({ id, name, img }) => {
    const attributes = {
      "aria-label": label(name),
      "data-tooltip": name,
      "aria-pressed": String(token.hasStatusEffect(id)),
    };
    const toggle = (): unknown => {
      done();
      return token.actor?.toggleStatusEffect(id);
    };
    return button(h("img", { src: img, alt: "" }), toggle, attributes);
  });
  const hud = h(
    "div",
    { id: "token-hud", role: "group", "aria-label": "Token HUD" },
    h("div", { class: "flexrow" }, barInput(token, "bar1", done), barInput(token, "bar2", done)),
    h("div", { class: "statuses" }, ...statuses),
    h("div", { class: "col left" }),
    h("div", { class: "col right" }),
    act(token.object?.isTargeted ? "Release target" : "Target", () =>
      token.object?.setTarget(!token.object.isTargeted, { releaseOthers: false }),
    ),
    me().isGM && act(token.inCombat ? "Leave the combat" : "Join the combat", () => token.toggleCombatant()),
    me().isGM && act(token.hidden ? "Reveal" : "Hide", () => token.update({ hidden: !token.hidden })),
    me().isGM && act("Delete", () => token.delete()),
  );
  document.querySelector("#token-hud")?.remove();
  document.body.append(hud);
  Hooks.callAll("renderTokenHUD", { object: token.object, document: token, element: hud }, hud, {}, {});
  hud.style.left = `${Math.min(clientX + 12, innerWidth - hud.offsetWidth)}px`;
  hud.style.top = `${Math.min(clientY, innerHeight - hud.offsetHeight)}px`;
}

addEventListener("click", ({ target }) => {
  if (!(target as Element).closest("#token-hud")) document.querySelector("#token-hud")?.remove();
});
