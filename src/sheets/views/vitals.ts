import { bonusesAt, effectsOn } from "../../actions/characters/effects.ts";
import { formatSigned, t } from "../../common/language.ts";
import { effectBonus } from "../../common/stored.ts";
import { CharacterData } from "../../data/actors/character.ts";
import { type Person, vehicleOf } from "../../data/actors/models.ts";
import { straySaves } from "../../data/actors/stray-saves.ts";
import { canControl } from "../../operations/permissions.ts";
import { type Addition, additionViews } from "../../platform/hooks.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { chip, conditionLabel, saveTitle } from "../../platform/labels.ts";
import { RESTS } from "../../rules/characters/rest.ts";
import { bonusIn } from "../../rules/combat/item-effects.ts";
import { pendingSaves } from "../../rules/combat/outcome.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isFull } from "../../rules/inventory/slots.ts";
import { abilityOf } from "../../rules/ships/terms.ts";
import { ABILITIES, type Ability } from "../../rules/terms.ts";
import { conditionViews } from "./conditions.ts";

function sourceName({ name, condition }: { name: string; condition?: boolean }): string {
  return !name || (condition && bonusIn(name)) ? t("Attack.Effect") : condition ? conditionLabel(name) : name;
}

/** The effects that change a pool, with what they add between them. */
export function effectReasons(actor: Actor.Implementation, path: string): string[] {
  const bonuses = bonusesAt(actor, path);
  const names = effectsOn(actor, `${path}.value`, `${path}.max`).map(({ name }) => name);
  const rest = effectBonus(actor, `${path}.max`) - sum(bonuses.map(({ amount }) => amount));
  return [
    ...bonuses.map((bonus) => `${sourceName(bonus)} ${formatSigned(bonus.amount)}`),
    ...(names.length > 0 ? [`${names.join(", ")} ${formatSigned(rest)}`] : []),
  ];
}

function abilityView(person: Person, key: Ability) {
  const sources = person.bonusSources(key).map(({ name, bonus }) => `${name} ${formatSigned(bonus)}`);
  const spent = person.spent(key) > 0 ? [t("Vitals.Spent", { spent: person.spent(key) })] : [];
  const saves = person.saveBonuses(key).map(({ name, bonus }) => t("Vitals.SaveBonus", { name, bonus }));
  return {
    key,
    short: t(`Ability.${key}.Short`),
    name: t(`Ability.${key}.Name`),
    save: saveTitle(key),
    value: person.effective[key],
    max: person.effectiveMax[key],
    lowered: person.effective[key] < person.effectiveMax[key],
    why: [...sources, ...effectReasons(person.parent, `abilities.${key}`), ...spent, ...saves].join(", "),
    bonus: sources.length > 0 ? formatSigned(person.bonus(key)) : "",
  };
}

function armorReason({ protection: { value, counted, capped } }: Person): string {
  if (counted.length === 0) return t("Vitals.NoArmor");
  const pieces = counted.map((piece) => `${sourceName(piece)} ${piece.armor}`).join(" + ");
  return t(capped ? "Vitals.ArmorCapped" : "Vitals.ArmorFrom", { value, pieces, max: houseRules().armorCap });
}

export function sheetAdditions(actor: Actor.Implementation): Addition[] {
  const additions: Addition[] = [];
  Hooks.callAll("plerion.drawSheet", { actor }, additions);
  // Bare buttons share the first row, whichever module gave them.
  return additions.toSorted((a, b) => Number(Boolean(a.text)) - Number(Boolean(b.text)));
}

export function vitalsView(actor: Actor.Implementation, person: Person) {
  const character = person instanceof CharacterData;
  const { hp, load, effective, effectiveMax } = person;
  // These conditions come from an action of their own, or do not befall this kind of actor.
  const unoffered = ["stabilised", "stimulated", "invisible", character ? "routed" : "deprived"];
  const full = character && isFull(load);
  return {
    abilities: ABILITIES.map((key) => abilityView(person, key)),
    hp: {
      value: effective.hp,
      max: effectiveMax.hp,
      lowered: effective.hp < effectiveMax.hp,
      why: full ? t("Vitals.Full", { slots: load.max, hp: hp.value }) : "",
      effects: effectReasons(actor, "hp").join(", "),
    },
    armor: {
      value: effective.armor,
      why: character || person.addedArmor.some(({ armor }) => armor !== 0) ? armorReason(person) : "",
    },
    conditions: conditionViews(actor).filter(({ id, on }) => on || !unoffered.includes(id)),
    dying: actor.statuses.has("critical") && !actor.statuses.has("dead"),
    rests: (character ? RESTS : RESTS.slice(0, 1)).map((rest) => ({ rest, ...chip(`Rest.${rest}`) })),
    straySaves: straySaveViews(actor),
    added: { additions: additionViews(sheetAdditions(actor)) },
  };
}

export function straySaveViews(actor: Actor.Implementation) {
  return (canControl(actor) ? straySaves(actor) : []).map((receipt) => {
    const saves = pendingSaves(receipt).map(({ ability }) => saveTitle(abilityOf(ability, vehicleOf(actor) !== null)));
    return { id: receipt.id, label: t("Vitals.StraySave", { saves: saves.join(", ") }) };
  });
}
