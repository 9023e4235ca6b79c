import type { Edit } from "../actions/combat/edit-attack.ts";
import { attackCard } from "../actions/combat/hit-card.ts";
import { MARKS, HIT_ACTIONS } from "../actions/combat/hit-state.ts";
import { dataOf } from "../common/dom.ts";
import { readWhole } from "../common/input-parsing.ts";
import { actorByUuid, openSheet } from "../common/lookup.ts";
import { Refusal } from "../common/refusal.ts";
import { affectedBy, AttackData } from "../data/messages/attack.ts";
import { targetedRefs } from "../operations/visibility.ts";
import { pressAddition } from "../platform/hooks.ts";
import { load } from "../platform/lazy.ts";
import { MAX_FLAT_DAMAGE } from "../rules/dice/damage-dice.ts";
import { isOneOf } from "../rules/terms.ts";
import { hitAdditions, strikeAdditions } from "./additions.ts";

export type CardControl = (message: ChatMessage.Implementation, element: HTMLElement) => Promise<unknown>;

async function requestEdit(message: ChatMessage.Implementation, edit: Edit): Promise<void> {
  await (await load("actions/combat/edit-attack")).requestEdit(message, edit);
}

const strikeAt = (element: HTMLElement): string => dataOf(element, "strike") ?? "";

/** The hit card's buttons, by their `data-action`. */
export const ATTACK_CONTROLS: Partial<Record<string, CardControl>> = {
  async step(message, button) {
    const { step } = button.dataset;
    if (isOneOf(HIT_ACTIONS, step))
      await (await load("actions/combat/settle")).requestStep(message, step, dataOf(button, "target"));
  },
  async mark(message, button) {
    const { mark } = button.dataset;
    const on = button.getAttribute("aria-pressed") !== "true";
    if (isOneOf(MARKS, mark)) await requestEdit(message, { kind: "mark", strike: strikeAt(button), mark, on });
  },
  leave: (message, button) => requestEdit(message, { kind: "leave", strike: strikeAt(button) }),
  async addition(message, button) {
    const card = attackCard(message.id);
    const strike = card.attack.strikes.find(({ id }) => id === strikeAt(button));
    const target = affectedBy(card.attack).find(({ id }) => id === dataOf(button, "target"));
    await pressAddition(strike ? strikeAdditions(card, strike) : target ? hitAdditions(card, target) : [], button);
  },
  count: async (message) => (await load("actions/combat/edit-attack")).rollBlastCount(message),
  async targeted(message) {
    const targets = targetedRefs();
    if (targets.length === 0) throw new Refusal("NothingTargeted");
    await requestEdit(message, { kind: "aim", targets });
  },
  targets: async (message) => (await load("apps/prompts/attack")).promptForTargets(message),
  join: async (message) => (await load("apps/prompts/attack")).promptToJoin(message),
  async open({ system }, button) {
    const targets = system instanceof AttackData ? affectedBy(system) : [];
    await openSheet(actorByUuid(targets.find(({ id }) => id === dataOf(button, "target"))?.actor));
  },
};

export async function onModifierTyped(message: ChatMessage.Implementation, input: HTMLInputElement): Promise<void> {
  const modifier = input.value.trim() === "" ? 0 : readWhole(input.value, -MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE);
  await requestEdit(message, { kind: "modify", strike: strikeAt(input), modifier });
}
