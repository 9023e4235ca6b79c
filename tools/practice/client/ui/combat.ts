/** The combat tracker. */
import { instances } from "../apps/application.ts";
import { Panel } from "../apps/panel.ts";
import { watch } from "../core/activity.ts";
import { CONFIG, configOf } from "../core/config.ts";
import { button, type Child, fill, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { me } from "../core/world.ts";
import { type Combat, type Combatant, currentCombat } from "../documents/combat.ts";

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isDefeated, isOwner } = combatant;
  const classes = ["combatant", combat.combatant === combatant && combat.started && "active", isDefeated && "defeated"];
  const roll =
    isOwner && button("Roll", () => combat.rollInitiative([id]), { "aria-label": `Roll initiative for ${name}` });
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
    img && h("img", { class: "token-image", src: img, alt: "" }),
    h("div", { class: "token-name" }, h("strong", { class: "name" }, name)),
    me().isGM &&
      button("☠", () => toggleDefeated(combatant), { class: "plain", "aria-label": `Toggle defeated for ${name}` }),
    me().isGM &&
      button("×", () => combatant.delete(), { class: "plain", "aria-label": `Remove ${name} from the combat` }),
    h("div", { class: "token-initiative" }, initiative === null ? roll : String(initiative)),
  );
}

function footer(combat: Combat): Child[] {
  if (!me().isGM) return [];
  const end = button("End combat", () => combat.endCombat());
  if (!combat.started) return [button("Begin combat", () => combat.startCombat()), end];
  return [
    button("Previous round", () => combat.previousRound()),
    button("Previous turn", () => combat.previousTurn()),
    button("Next turn", () => combat.nextTurn()),
    button("Next round", () => combat.nextRound()),
    end,
  ];
}

function contents(combat: Combat | null): Child[] {
  const create = (): unknown => configOf("Combat").documentClass.create({ active: true });
  const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No combat";
  const action = combat ? button("Roll all", () => combat.rollAll()) : button("Create combat", create);
  const rows = combat?.turns.filter(({ visible }) => visible).map((one) => row(combat, one)) ?? [];
  return [
    h(
      "header",
      { class: "combat-tracker-header" },
      h("div", { class: "flexrow" }, h("strong", {}, title), me().isGM && action),
    ),
    h("ol", { class: "combat-tracker plain" }, ...rows),
    h("nav", { class: "combat-controls flexrow" }, ...(combat ? footer(combat) : [])),
  ];
}

/** The tracker popped out: a framed window, which fires the same render hook as the tab. */
class CombatTracker extends Panel {
  get viewed(): Combat | null {
    return currentCombat();
  }
}

const POPOUT = "combat-popout";

export function popOutTracker(): Promise<unknown> {
  const draw = (): Child[] => contents(currentCombat());
  return (
    instances.get(POPOUT) ?? new CombatTracker(POPOUT, "Combat tracker", { width: 320, height: 480 }, draw)
  ).render({ force: true });
}

export function combatTracker(): HTMLElement {
  const element = h("section", { id: "combat" });
  watch(["Combat", "Scene", "Actor", "canvas"], () => {
    const combat = currentCombat();
    fill(element, ...contents(combat));
    Hooks.callAll("renderCombatTracker", { element, viewed: combat }, element, {}, {});
    return instances.get(POPOUT)?.render();
  });
  return element;
}
