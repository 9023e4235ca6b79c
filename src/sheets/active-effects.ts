import { dataOf } from "../common/dom.ts";
import { t } from "../common/language.ts";
import { openSheet } from "../common/lookup.ts";
import { present, saved } from "../common/refusal.ts";
import { iconPath } from "../common/templates.ts";
import { load } from "../platform/lazy.ts";
import { keysChangedBy } from "../platform/version.ts";

/** Foundry's own Active Effects, as an actor's or an item's sheet lists them. */
type Holder = Actor.Implementation | Item.Implementation;

/** One that is only a status has its place among the conditions. */
function effectsHeldBy(holder: Holder): ActiveEffect.Implementation[] {
  const all =
    holder instanceof CONFIG.Actor.documentClass ? [...holder.allApplicableEffects()] : holder.effects.contents;
  return all.filter(
    (effect) =>
      effect.parent !== holder ||
      effect.statuses.size === 0 ||
      effect.disabled ||
      keysChangedBy(effect).length > 0 ||
      holder.documentName === "Item",
  );
}

export function activeEffectsView(holder: Holder) {
  const rows = effectsHeldBy(holder).map((effect) => {
    const { uuid, name, img, disabled, isSuppressed, parent } = effect;
    const facts = [parent !== holder && parent?.name, isSuppressed && t("ActiveEffects.Suppressed")];
    // Deleting one that an item lends would take it off the item.
    return { uuid, name, img, on: !disabled, fact: facts.filter(Boolean).join(" · "), own: parent === holder };
  });
  return { rows, summary: rows.flatMap(({ name, on }) => (on ? name : [])).join(", ") };
}

export async function pressEffect(holder: Holder, button: HTMLElement): Promise<unknown> {
  const { press } = button.dataset;
  if (press === "add") {
    const data = {
      name: t("ActiveEffects.New"),
      img: holder.documentName === "Item" ? holder.img : iconPath("psychic-waves"),
    };
    const made = await ActiveEffect.implementation.create({ ...data }, { parent: holder });
    return openSheet(saved(made));
  }
  const effect = present(effectsHeldBy(holder).find(({ uuid }) => uuid === dataOf(button, "effect")));
  if (press === "toggle") return effect.update({ disabled: !effect.disabled });
  if (press === "edit") return openSheet(effect);
  const { confirm } = await load("apps/prompts/dialogs");
  return (
    (await confirm(t("Inventory.Remove", { name: effect.name }), t("ActiveEffects.RemoveHint"), "cancel")) &&
    effect.delete()
  );
}
