import { rollAttack } from "../actions/attack/start.ts";
import { settleStraySave } from "../actions/attack/stray-saves.ts";
import { setConditions } from "../actions/conditions.ts";
import { addFatigue, removeItem, toggleEquipped } from "../actions/inventory.ts";
import { showItem, useItem } from "../actions/items.ts";
import { rollSave } from "../actions/saves.ts";
import { apps } from "../platform/apps.ts";
import { dataOf } from "../common/dom.ts";
import { pressAddition } from "../platform/hooks.ts";
import { inTurn } from "../platform/queue.ts";
import { Refusal } from "../platform/refusal.ts";
import { requireReferee } from "../platform/relay.ts";
import { openSheet } from "../platform/sheets.ts";
import { RESTS } from "../rules/characters/rest.ts";
import { SHIP_ABILITIES } from "../rules/ships/terms.ts";
import { ABILITIES, CONDITIONS, isOneOf } from "../rules/terms.ts";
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
  const item = actor.items.get(dataOf(element, "item-id") ?? "");
  if (!item) throw new Refusal("Gone");
  return item;
}

/** The row for bare hands has no item. */
function weaponAt({ actor, button }: Click): Item.Implementation | null {
  return dataOf(button, "item-id") ? itemAt(actor, button) : null;
}

const attackOptions: SheetAction = async (click) =>
  (await apps.attackPrompts()).promptAttack(click.actor, weaponAt(click));

/** Open to anyone who can see the button, since a ship's crew need not own it. Each checks the user's rights. */
export const VIEW_ACTIONS: Record<string, SheetAction> = {
  openItem: ({ actor, button }) => openSheet(itemAt(actor, button)),
  openRules: async ({ actor }) => (await import("../actions/reference.ts")).openRulesForActor(actor),
  statBlock: async ({ actor }) => (await apps.statBlock()).openStatBlock(actor),
  addToFight: async ({ actor }) => (await apps.fightPrompts()).promptAddToFight(actor),
  async rollSave({ actor, button, shift }) {
    const { ability } = button.dataset;
    if (!isOneOf([...ABILITIES, ...SHIP_ABILITIES], ability)) return;
    await (shift ? (await apps.attackPrompts()).promptSave(actor, ability) : rollSave(actor, ability));
  },
  giveItem: async ({ actor, button }) => (await apps.tradePrompts()).promptHandOver(itemAt(actor, button)),
  addItem: async ({ actor }) => (await apps.inventoryPrompts()).promptNewItem(actor),
  giveCredits: async ({ actor }) => (await apps.tradePrompts()).promptPayment(actor),
  straySave: ({ actor, button }) => settleStraySave(actor, dataOf(button, "receipt") ?? "", "waive" in button.dataset),
  ...SHIP_ACTIONS,
};

export const OWNER_ACTIONS: Record<string, SheetAction> = {
  addition: ({ actor, button }) => pressAddition(sheetAdditions(actor), button),
  attack: (click) => (click.shift ? attackOptions(click) : rollAttack(click.actor, weaponAt(click))),
  attackOptions,
  useItem: ({ actor, button }) => useItem(itemAt(actor, button)),
  showItem: ({ actor, button }) => showItem(itemAt(actor, button)),
  equip: ({ actor, button }) => toggleEquipped(itemAt(actor, button)),
  fit: async ({ actor, button }) => (await apps.inventoryPrompts()).promptToFit(itemAt(actor, button)),
  async removeItem({ actor, button, shift }) {
    const item = itemAt(actor, button);
    const sure = shift || item.type === "fatigue" || (await (await apps.inventoryPrompts()).confirmRemoval(item));
    if (sure) await removeItem(item);
  },
  addFatigue: ({ actor }) => addFatigue(actor),
  async toggleCondition({ actor, button }) {
    const { condition } = button.dataset;
    if (!isOneOf(CONDITIONS, condition)) return;
    await inTurn(actor.uuid, () => setConditions(actor, [condition], !actor.statuses.has(condition)));
  },
  implant: async ({ actor, button }) => (await apps.carePrompts()).promptImplant(itemAt(actor, button)),
  recoverScar: async ({ actor, button }) =>
    (await import("../actions/scars.ts")).requestRecovery(itemAt(actor, button)),
  stabilise: async ({ actor }) => (await import("../actions/time/stabilise.ts")).requestStabilising(actor),
  async rest({ actor, button: { dataset } }) {
    if (isOneOf(RESTS, dataset.rest)) await actor.rest(dataset.rest);
  },
  async liftInhibition({ actor }) {
    requireReferee();
    await actor.update({ system: { inhibited: false } });
  },
};

/** These spend or roll something, so the second half of a double click is ignored. */
export const SINGLE_ACTIONS: readonly string[] = [
  "addition",
  "useItem",
  "order",
  "takeSeat",
  "nextRound",
  "refuel",
  "refit",
  "job",
  "toggleOurs",
  "rest",
  "recoverScar",
  "stabilise",
  "giveItem",
  "giveCredits",
  "implant",
  "straySave",
];
