import { attacksOf, profileOf } from "../../actions/attack/strikes.ts";
import { CharacterData } from "../../data/actors/character.ts";
import type { Person } from "../../data/actors/models.ts";
import { saveTitle, tagChips } from "../../platform/labels.ts";
import { t } from "../../platform/language.ts";
import { iconPath } from "../../platform/templates.ts";
import { saveAskedBy } from "../../rules/combat/hit.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { inOrder, isBulky, type Kit } from "../../rules/inventory/kit.ts";
import { itemRows } from "./rows.ts";

function attackView(actor: Actor.Implementation, weapon: Item.OfType<"weapon"> | null): object {
  const { damage, tags } = profileOf(actor, weapon);
  const save = saveAskedBy({ save: weapon?.system.save ?? null, damage, tags });
  return {
    id: weapon?.id,
    name: weapon?.name ?? t("Attack.Unarmed"),
    img: weapon?.img ?? iconPath("punch"),
    formula: damage ? formatDamage(damage) : save ? saveTitle(save) : t("Attack.Effect"),
    dice: damage !== null,
    tags: tagChips(tags, weapon !== null && isBulky(weapon.system)),
    effect: weapon?.system.effect,
    empty: weapon?.system.quantity === 0,
  };
}

/** Attacks, then whatever else the actor can do. A creature has no slots, so its other items are listed here too. */
export function attacksView(actor: Actor.Implementation, person: Person): object {
  const weapons = attacksOf(actor);
  const character = person instanceof CharacterData;
  const row = itemRows(actor, person);
  const groupOf = ({ type, form }: Kit): string | null => {
    if (type === "talent" || type === "implant") return type;
    return character ? null : form === "special" ? "special" : "carried";
  };
  const others = inOrder(person.kits).filter((kit) => !weapons.some(({ id }) => id === kit.id));
  return {
    attacks: [...weapons, ...(character ? [null] : [])].map((weapon) => attackView(actor, weapon)),
    groups: ["special", "talent", "implant", "carried"]
      .map((group) => ({
        label: t(`Sheet.Group.${group}`),
        rows: others.filter((kit) => groupOf(kit) === group).map(row),
      }))
      .filter(({ rows }) => rows.length > 0),
  };
}
