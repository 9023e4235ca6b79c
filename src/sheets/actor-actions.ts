import { requestRecovery } from "../actions/characters/scars.ts";
import { requestStabilising } from "../actions/characters/stabilise.ts";
import { rollAttack } from "../actions/combat/attack.ts";
import { settleStraySave } from "../actions/combat/stray-saves.ts";
import { addFatigue, removeItem, showItem, toggleEquipped } from "../actions/inventory/items.ts";
import { rollSave } from "../actions/saves/saves.ts";
import { dataOf } from "../common/dom.ts";
import { openSheet } from "../common/lookup.ts";
import { enqueue } from "../common/queue.ts";
import { present, requireReferee } from "../common/refusal.ts";
import { setConditions, stoppedBy } from "../data/conditions.ts";
import { takesAnAction } from "../data/items/inventory.ts";
import { useItem } from "../documents/item-use.ts";
import { pressAddition } from "../platform/hooks.ts";
import { load } from "../platform/lazy.ts";
import { RESTS } from "../rules/characters/rest.ts";
import { SHIP_ABILITIES } from "../rules/ships/terms.ts";
import { ABILITIES, isOneOf } from "../rules/terms.ts";
import { pressEffect } from "./active-effects.ts";
import { SHIP_ACTIONS } from "./ship-actions.ts";
import { sheetAdditions } from "./views/vitals.ts";

export interface Click {
  actor: Actor.Implementation;
  button: HTMLElement;
  /** Shift was held: do the unusual thing. */
  shift: boolean;
}

export type SheetAction = (click: Click) => Promise<unknown>;

export function itemAt(actor: Actor.Implementation, element: unknown): Item.Implementation {
  return present(actor.items.get(dataOf(element, "item-id") ?? ""));
}

/** The row for bare hands has no item. */
function weaponAt({ actor, button }: Click): Item.Implementation | null {
  return dataOf(button, "item-id") ? itemAt(actor, button) : null;
}

const attackOptions: SheetAction = async (click) =>
  (await load("apps/prompts/attack")).promptAttack(click.actor, weaponAt(click));

/** Someone whom a condition stops is told so, and may go ahead all the same. */
const ifAble =
  (action: SheetAction): SheetAction =>
  async (click) =>
    (!stoppedBy(click.actor) || (await (await load("apps/prompts/care")).confirmAnyway(click.actor))) && action(click);

/** Open to anyone who can see the button, since a ship's crew need not own it. Each checks the user's rights. */
export const VIEW_ACTIONS: Record<string, SheetAction> = {
  openItem: ({ actor, button }) => openSheet(itemAt(actor, button)),
  openRules: async ({ actor }) => (await load("rules")).openRulesForActor(actor),
  statBlock: async ({ actor }) => (await load("apps/importer/export")).openStatBlock(actor),
  addToFight: async ({ actor }) => (await load("apps/prompts/fight")).promptAddToFight(actor),
  async rollSave({ actor, button, shift }) {
    const { ability } = button.dataset;
    if (!isOneOf([...ABILITIES, ...SHIP_ABILITIES], ability)) return;
    await (shift ? (await load("apps/prompts/attack")).promptSave(actor, ability) : rollSave(actor, ability));
  },
  giveItem: async ({ actor, button }) => (await load("apps/prompts/trade")).promptHandOver(itemAt(actor, button)),
  addItem: async ({ actor }) => (await load("apps/prompts/inventory")).promptNewItem(actor),
  shop: async ({ actor }) => (await load("shop")).open(actor),
  saveOptions: async ({ actor }) => (await load("apps/prompts/attack")).promptWhichSave(actor),
  giveCredits: async ({ actor }) => (await load("apps/prompts/trade")).promptPayment(actor),
  straySave: ({ actor, button }) => settleStraySave(actor, dataOf(button, "receipt") ?? "", "waive" in button.dataset),
  ...SHIP_ACTIONS,
};

export const OWNER_ACTIONS: Record<string, SheetAction> = {
  addition: ({ actor, button }) => pressAddition(sheetAdditions(actor), button),
  attack: ifAble((click) => (click.shift ? attackOptions(click) : rollAttack(click.actor, weaponAt(click)))),
  attackOptions: ifAble(attackOptions),
  useItem(click) {
    const item = itemAt(click.actor, click.button);
    const use: SheetAction = () => useItem(item, { clicked: true });
    return takesAnAction(item) ? ifAble(use)(click) : use(click);
  },
  showItem: ({ actor, button }) => showItem(itemAt(actor, button)),
  equip: ({ actor, button }) => toggleEquipped(itemAt(actor, button)),
  fit: async ({ actor, button }) => (await load("apps/prompts/inventory")).promptToFit(itemAt(actor, button)),
  async removeItem({ actor, button, shift }) {
    const item = itemAt(actor, button);
    const sure =
      shift || item.type === "fatigue" || (await (await load("apps/prompts/inventory")).confirmRemoval(item));
    if (sure) await removeItem(item);
  },
  activeEffect: ({ actor, button }) => pressEffect(actor, button),
  addFatigue: ({ actor }) => addFatigue(actor),
  async toggleCondition({ actor, button }) {
    const { condition } = button.dataset;
    if (!condition) return;
    await enqueue(actor.uuid, () => setConditions(actor, [condition], !actor.statuses.has(condition)));
  },
  implant: async ({ actor, button }) => (await load("apps/prompts/care")).promptImplant(itemAt(actor, button)),
  recoverScar: async ({ actor, button }) => requestRecovery(itemAt(actor, button)),
  stabilise: async ({ actor }) => requestStabilising({ actor: actor.uuid }),
  async rest({ actor, button: { dataset } }) {
    if (isOneOf(RESTS, dataset.rest)) await actor.rest(dataset.rest);
  },
  async liftInhibition({ actor }) {
    requireReferee();
    await actor.update({ system: { inhibited: false } });
  },
};
