import { MARKS, STEPS } from "../actions/attack/card-state.ts";
import { attackCard } from "../actions/attack/card.ts";
import type { Edit } from "../actions/attack/edit.ts";
import { targetedRefs } from "../actions/attack/parties.ts";
import { dataOf } from "../common/dom.ts";
import { affectedBy, AttackData } from "../data/messages/attack.ts";
import { apps } from "../platform/apps.ts";
import { pressAddition } from "../platform/hooks.ts";
import { actorByUuid } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { openSheet } from "../platform/sheets.ts";
import { readWhole } from "../platform/typed.ts";
import { MAX_FLAT_DAMAGE } from "../rules/dice/damage-dice.ts";
import { isOneOf } from "../rules/terms.ts";
import { hitAdditions, strikeAdditions } from "./additions.ts";

export type CardControl = (message: ChatMessage.Implementation, element: HTMLElement) => Promise<unknown>;

async function requestEdit(message: ChatMessage.Implementation, edit: Edit): Promise<void> {
  await (await import("../actions/attack/edit.ts")).requestEdit(message, edit);
}

const strikeAt = (element: HTMLElement): string => dataOf(element, "strike") ?? "";

/** By the `data-control` of the button. */
export const ATTACK_CONTROLS: Partial<Record<string, CardControl>> = {
  async step(message, button) {
    const { step } = button.dataset;
    if (isOneOf(STEPS, step))
      await (await import("../actions/attack/settle.ts")).requestStep(message, step, dataOf(button, "target"));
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
  count: async (message) => (await import("../actions/attack/edit.ts")).rollBlastCount(message),
  async targeted(message) {
    const targets = targetedRefs();
    if (targets.length === 0) throw new Refusal("NothingTargeted");
    await requestEdit(message, { kind: "aim", targets });
  },
  targets: async (message) => (await apps.attackPrompts()).promptForTargets(message),
  join: async (message) => (await apps.attackPrompts()).promptToJoin(message),
  async open({ system }, button) {
    const targets = system instanceof AttackData ? affectedBy(system) : [];
    await openSheet(actorByUuid(targets.find(({ id }) => id === dataOf(button, "target"))?.actor));
  },
};

export async function onModifierTyped(message: ChatMessage.Implementation, input: HTMLInputElement): Promise<void> {
  const modifier = input.value.trim() === "" ? 0 : readWhole(input.value, -MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE);
  await requestEdit(message, { kind: "modify", strike: strikeAt(input), modifier });
}
