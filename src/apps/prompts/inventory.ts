import { createItem, fitItem, moveItem, removeItem } from "../../actions/inventory/items.ts";
import { isInput } from "../../common/dom.ts";
import { t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal, showingRefusals } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { CharacterData } from "../../data/actors/character.ts";
import { characterOf, vehicleOf } from "../../data/actors/models.ts";
import { toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import { requireControl } from "../../operations/permissions.ts";
import { load } from "../../platform/lazy.ts";
import { fittingsOf, hostsFor } from "../../rules/inventory/fittings.ts";
import { inOrder } from "../../rules/inventory/item.ts";
import { excessOf, slotsTaken } from "../../rules/inventory/slots.ts";
import { type Location, LOCATIONS } from "../../rules/terms.ts";
import { promptScar } from "./care.ts";
import { type Choice, choose, chooseOne, confirm } from "./dialogs.ts";

/** The question is out of date once the load changes by any other way, such as a night's rest. */
function closeIfSettled(actor: Actor.Implementation, close: () => void): () => void {
  const id = Hooks.on("deleteItem", () => {
    const load = characterOf(actor)?.load;
    if (load && excessOf(load) === 0) close();
  });
  return () => Hooks.off("deleteItem", id);
}

export function confirmRemoval({ name }: Item.Implementation): Promise<boolean> {
  return confirm(t("Prompt.Remove"), t("Prompt.RemoveHint", { name }));
}

export async function promptToFit(item: Item.Implementation): Promise<void> {
  const { name, actor } = item;
  const kits = toInventoryItems(actor?.items ?? []);
  const kit = toInventoryItem(item);
  const fitted = fittingsOf(kits).has(kit.id);
  const hosts = hostsFor(kit, kits).filter(({ id }) => !fitted || id !== kit.fittedTo);
  const choices: Choice<string | null>[] = [
    ...(fitted ? [{ value: null, label: t("Prompt.Unfit") }] : []),
    ...hosts.map((host) => ({ value: host.id, label: host.name, img: actor?.items.get(host.id)?.img })),
  ];
  if (choices.length === 0) throw new Refusal("NoHost", { name, host: t(`Mount.${kit.attachesTo ?? "any-weapon"}`) });
  const title = t("Inventory.Fit", { name });
  const host = await chooseOne(title, t("Prompt.FitHint"), t("Prompt.Confirm"), choices);
  if (host !== undefined) await fitItem(item, host);
}

/** What dragging within an inventory does, by a button. */
export async function promptMove(item: Item.Implementation): Promise<void> {
  const kit = toInventoryItem(item);
  const others = inOrder(toInventoryItems(item.actor?.items ?? [])).filter(
    ({ id, slots }) => id !== kit.id && slots > 0,
  );
  const choices: Choice<{ to: Location | null; onto?: string }>[] = [
    ...LOCATIONS.filter((to) => to !== kit.location).map((to) => ({ value: { to }, label: t(`Inventory.Zone.${to}`) })),
    ...others.map(({ id, name }) => ({ value: { to: null, onto: id }, label: t("Prompt.SwapWith", { name }) })),
  ];
  const place = await chooseOne(item.name, t("Prompt.MoveHint"), t("Item.Move"), choices);
  if (place) await moveItem(item, place.to, place.onto);
}

export async function promptNewItem(actor: Actor.Implementation): Promise<void> {
  requireControl(actor);
  const browse = async (): Promise<void> => (await load("shop")).open(actor);
  if (!actor.isOwner) return browse();
  const plain = (["weapon", "armor", "gear", "implant", "talent", "scar"] as const).map((type): Item.CreateData => ({
    name: game.i18n.localize(`TYPES.Item.${type}`),
    type,
  }));
  const natural: Item.CreateData[] = [
    { name: t("Creature.NewAttack"), type: "weapon", system: { slots: 0 } },
    { name: t("Form.special"), type: "weapon", system: { slots: 0, form: "special", damage: "" } },
  ];
  const aboard: Item.CreateData[] = [
    ...(["cargo", "module"] as const).map((type) => ({ name: game.i18n.localize(`TYPES.Item.${type}`), type })),
    { name: t("Form.turret"), type: "weapon", system: { form: "turret", damage: "d10" } },
    ...plain.slice(0, 3),
  ];
  const blanks = (
    vehicleOf(actor) ? aboard : actor.type === "creature" ? [...natural, ...plain.slice(1, -1)] : plain
  ).map((value) => ({
    value,
    label: value.name,
    img: Item.implementation.getDefaultArtwork(value).img,
  }));
  const choices: Choice<Item.CreateData | null>[] = [
    { value: null, label: t("Prompt.FromCatalogue"), img: iconPath("present") },
    ...blanks,
  ];
  const picked = await choose({
    title: t("Inventory.Add"),
    hint: t("Prompt.NewItemHint"),
    button: t("Prompt.Browse"),
    choices,
    // Only a blank item is created here. The first choice leads on to a list.
    onShown: (element) =>
      element.addEventListener("change", ({ target }) => {
        const label = t(isInput(target) && target.value === "0" ? "Prompt.Browse" : "Prompt.Create");
        element.querySelector("[data-action=ok]")?.replaceChildren(label);
      }),
  });
  const data = picked?.[0];
  if (data === null) await browse();
  else if (data?.type === "scar") await promptScar(actor);
  else if (data) await openSheet(await createItem(actor, data));
}

/** By actor, the latest question, and how to close it once it is shown. */
const dropping = new Map<string, { close?: () => void }>();

/** Asks what to drop until everything fits, or the user puts it off. A newer question replaces the one that is open. */
export function promptToDrop(actor: Actor.Implementation): Promise<void> {
  const earlier = dropping.get(actor.uuid);
  const own: { close?: () => void } = {};
  dropping.set(actor.uuid, own);
  earlier?.close?.();
  return enqueue(`drop ${actor.uuid}`, async () => {
    while (
      dropping.get(actor.uuid) === own &&
      actor.system instanceof CharacterData &&
      excessOf(actor.system.load) > 0
    ) {
      const { kits, load } = actor.system;
      const fitted = fittingsOf(kits);
      const choices = inOrder(kits).flatMap((kit) => {
        const [value, slots] = [actor.items.get(kit.id), slotsTaken(kit, fitted.has(kit.id))];
        if (!value || slots === 0 || kit.type === "fatigue") return [];
        return { value, label: kit.name, img: value.img, detail: t("Prompt.Slots", { slots }) };
      });
      if (choices.length === 0) return;
      const hint = t("Prompt.DropHint", { name: actor.name, ...load });
      const stop = closeIfSettled(actor, () => own.close?.());
      const picked = await choose({
        title: t("Prompt.DropTitle"),
        hint,
        button: t("Prompt.Drop"),
        choices,
        many: true,
        onShown(_element, close) {
          own.close = close;
          if (dropping.get(actor.uuid) !== own) close();
        },
      });
      stop();
      if (!picked?.length) return;
      for (const item of picked) await showingRefusals(() => removeItem(item));
    }
  });
}
