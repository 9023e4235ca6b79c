import { fieldLabel } from "../../actions/characters/creation.ts";
import type { Outfit } from "../../actions/characters/generation.ts";
import { formatNumber, t } from "../../common/language.ts";
import { personOf } from "../../data/actors/models.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import {
  type Draft,
  type Drafting,
  type Entry,
  GEAR_TABLES,
  NUMBER_FIELDS,
  TRAIT_TABLES,
} from "../../rules/characters/creation.ts";
import { excessOf, isFull } from "../../rules/inventory/slots.ts";
import { mayAwaken, talentsEarned } from "../../rules/psionics/awakening.ts";
import { ABILITIES } from "../../rules/terms.ts";
import type { Choices } from "./choices.ts";

/** A row that names only a kind of thing, such as "Energy Weapon", is shown as the item that it gives. */
export function labelOf(field: string, { text, key, number, link }: Entry): string {
  if (field in NUMBER_FIELDS) return formatNumber(number);
  if (field === "gender") return t(`Creator.Gender.${key}`);
  const linked: unknown = link ? fromUuidSync(link, { strict: false }) : null;
  const name: unknown = typeof linked === "object" && linked !== null && "name" in linked ? linked.name : null;
  return typeof name === "string" ? name : text;
}

export function fieldViews(fields: readonly string[], { draft, options }: Drafting, choices: Choices) {
  return fields.flatMap((field) => {
    const value = draft[field];
    if (!value) return [];
    const label = `${t(fieldLabel(field))} ${field.replace(/\D/g, "")}`.trim();
    const shown = labelOf(field, value);
    return {
      field,
      label,
      value: shown,
      numeric: field in NUMBER_FIELDS,
      listed: field === "gender",
      dice: field === "gender" ? [] : value.results,
      locked: choices.isLocked(field),
      options: options[field]?.map((option) => ({
        label: labelOf(field, option),
        on: labelOf(field, option) === shown,
      })),
    };
  });
}

export function sectionsOf(drafting: Drafting, choices: Choices) {
  const views = (...fields: string[]) => fieldViews(fields, drafting, choices);
  const { wil, awakening } = drafting.draft;
  const [score, roll] = [wil?.number ?? 0, awakening?.number ?? 0];
  const count = talentsEarned(score, roll);
  return {
    scores: views("str", "dex", "wil", "hp"),
    identity: views("firstName", "surname", "gender", "age"),
    traits: views(...Object.keys(TRAIT_TABLES)),
    gear: views(...Object.keys(GEAR_TABLES), "simpleWeapon", "credits", "wage", "vehicle", "starship"),
    psionics: views("awakening", ...Object.keys(drafting.draft).filter((field) => field.startsWith("psionic"))),
    awakened: t(!mayAwaken(score) ? "Creator.Latent" : count > 0 ? "Creator.Awakened" : "Creator.Dormant", {
      wil: score,
      count,
    }),
  };
}

export function kitView({ items, companions, load }: Outfit, slotted: boolean) {
  const inhibits = items.some(({ system }) => system instanceof ImplantData && system.brain);
  const warnings = [
    ...(slotted && isFull(load) ? [t(excessOf(load) > 0 ? "Creator.Overfull" : "Creator.Full", { ...load })] : []),
    ...(inhibits && items.some(({ type }) => type === "talent") ? [t("Creator.Inhibited")] : []),
  ];
  const things = items.map((item) => ({
    name: item.name,
    img: item.img,
    quantity: toInventoryItem(item).quantity > 1 && toInventoryItem(item).quantity,
  }));
  return { ...load, slotted, warnings, things: [...things, ...companions.map(({ name, img }) => ({ name, img }))] };
}

/** The scores and credits that the sheet will show, where the kit adds to what was rolled. */
export function totalsOf({ data }: Outfit, draft: Draft): string {
  const person = personOf(new Actor.implementation(foundry.utils.deepClone(data)));
  const totals = [
    ...ABILITIES.map((key) => [t(`Ability.${key}.Short`), person?.effectiveMax[key], draft[key]?.number] as const),
    [t("FIELDS.credits.label"), person?.credits, draft.credits?.number ?? 0] as const,
  ].flatMap(([label, total = 0, rolled]) => (total === rolled ? [] : `${label} ${formatNumber(total)}`));
  return totals.length > 0 ? t("Creator.Totals", { totals: totals.join(", ") }) : "";
}
