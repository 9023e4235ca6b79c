import { requireMovable } from "../../actions/inventory/moving.ts";
import { requestPayment } from "../../actions/trade/credits.ts";
import { requestHandOver } from "../../actions/trade/hand-over.ts";
import { requestPurchase, requirePrice } from "../../actions/trade/purchase.ts";
import { MAX_CREDITS } from "../../common/fields.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { byName, formatNumber, t } from "../../common/language.ts";
import { nameOf, ownCharacter, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { actorModel, characterOf, isWithCrew, vehicleOf } from "../../data/actors/models.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { requireControl, requireCredits } from "../../operations/permissions.ts";
import { fingerprint } from "../../operations/seen.ts";
import { knownActors } from "../../operations/visibility.ts";
import { purchaseOf } from "../../rules/inventory/item.ts";
import { confirm, untilUnchanged } from "./dialogs.ts";
import { askForm, type FormField } from "./form.ts";

export function confirmOverload({ text }: Refusal): Promise<boolean> {
  return confirm(t("Ship.Overload"), text, "cancel");
}

/** Sends a request and, if it would overload a ship, asks the user and sends it again with their leave. */
export async function sendWithOverloadPrompt<T>(send: (overload: boolean) => Promise<T>): Promise<T | null> {
  try {
    return await send(false);
  } catch (error) {
    if (!(error instanceof Refusal) || error.key !== "WouldOverload") throw error;
    return (await confirmOverload(error)) ? send(true) : null;
  }
}

export function purseText(actor: Actor.Implementation): string {
  return t("Trade.Has", { name: nameOf(actor), credits: formatNumber(actorModel(actor)?.credits ?? 0) });
}

/** The user's own character comes first, then the rest of the crew and its ship. Strangers and foes come last. */
function recipientField(giver: Actor.Implementation): FormField {
  const rank = (actor: Actor.Implementation): number => {
    const likely = [
      actor === ownCharacter(),
      isWithCrew(actor) && actor.hasPlayerOwner,
      isWithCrew(actor),
      vehicleOf(actor)?.ours,
      characterOf(actor) && !actor.statuses.has("dead"),
    ];
    return likely.some(Boolean) ? likely.findIndex(Boolean) : likely.length;
  };
  const options = knownActors()
    .filter(({ actor }) => actor !== giver)
    .sort((a, b) => rank(a.actor) - rank(b.actor) || byName(a.party, b.party))
    .map(({ actor, party }) => [actor.uuid, party.name] as const);
  if (!options[0]) throw new Refusal("NobodyToGiveTo");
  // With nobody of the crew to give to, there is no safe default.
  const stranger = !isWithCrew(requireActor(options[0][0])) && !vehicleOf(requireActor(options[0][0]))?.ours;
  const offered = stranger ? [["", "—"] as const, ...options] : options;
  return { name: "to", label: t("Trade.To"), value: stranger ? "" : options[0][0], options: offered };
}

function readRecipient(text: string): string {
  if (text === "") throw new Refusal("NobodyPicked");
  return text;
}

/** Asks only what it does not know: to whom, and how many of a stack. */
export async function promptHandOver(item: Item.Implementation, recipient?: Actor.Implementation): Promise<void> {
  if (!item.actor) throw new Refusal("Gone");
  requireControl(item.actor);
  requireMovable(item);
  const { name, quantity } = toInventoryItem(item);
  const fields = [
    ...(recipient ? [] : [recipientField(item.actor)]),
    ...(quantity > 1
      ? [{ name: "count", label: t("Fight.HowMany"), hint: t("Trade.OutOf", { quantity }), value: quantity }]
      : []),
  ];
  const read = (text: (name: string) => string): { to: string; count: number } => ({
    to: recipient?.uuid ?? readRecipient(text("to")),
    count: quantity > 1 ? readWhole(text("count"), 1, quantity) : 1,
  });
  const hint = recipient ? t("Trade.GiveHint", { name: nameOf(recipient) }) : t("Trade.GiveToHint");
  const answer =
    fields.length > 0
      ? await askForm({ title: t("Trade.GiveItem", { name }), hint, button: t("Trade.Give"), fields, read })
      : read(() => "");
  const id = foundry.utils.randomID();
  if (answer) await sendWithOverloadPrompt((overload) => requestHandOver({ id, item: item.uuid, ...answer, overload }));
}

export async function promptPayment(payer: Actor.Implementation): Promise<void> {
  const answer = await askForm({
    title: t("Trade.GiveCredits"),
    hint: purseText(payer),
    button: t("Trade.Give"),
    fields: [recipientField(payer), { name: "credits", label: t("FIELDS.credits.label"), value: "" }],
    read(text) {
      const credits = readWhole(text("credits"), 1, MAX_CREDITS);
      requireCredits(payer, credits);
      return { to: [readRecipient(text("to"))], credits };
    },
  });
  if (answer) await requestPayment({ id: foundry.utils.randomID(), from: payer.uuid, ...answer });
}

/** Gives the new item, unless it joined a stack or nothing was bought. */
export function promptPurchase(
  buyer: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  return untilUnchanged(() => askToBuy(buyer, item));
}

async function askToBuy(buyer: Actor.Implementation, item: Item.Implementation): Promise<Item.Implementation | null> {
  const price = requirePrice(item);
  const has = purseText(buyer);
  const bundles = await askForm({
    title: t("Trade.BuyItem", { name: item.name }),
    hint: `${t(price.bundle > 1 ? "Trade.BundlePrice" : "Trade.Price", { cost: formatNumber(price.cost), bundle: price.bundle })} ${has}`,
    button: t("Trade.Buy"),
    fields: [{ name: "count", label: t(price.bundle > 1 ? "Trade.Bundles" : "Fight.HowMany"), value: 1 }],
    read(text) {
      const count = readWhole(text("count"), 1, Math.floor(MAX_QUANTITY / price.bundle));
      requireCredits(buyer, purchaseOf(price, count).price);
      return count;
    },
  });
  if (bundles === null) return null;
  const id = foundry.utils.randomID();
  const bought = await sendWithOverloadPrompt((overload) =>
    requestPurchase({ id, actor: buyer.uuid, source: item.uuid, bundles, overload, seen: fingerprint(price) }),
  );
  return buyer.items.get(bought?.id ?? "") ?? null;
}
