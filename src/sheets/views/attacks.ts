import { attacksOf, effectsOfAttack, profileOf } from "../../actions/combat/strikes.ts";
import { t } from "../../common/language.ts";
import { enrich, iconPath, plainWithLinks } from "../../common/templates.ts";
import { CharacterData } from "../../data/actors/character.ts";
import type { Person } from "../../data/actors/models.ts";
import { effectText } from "../../data/items/effect-text.ts";
import { saveTitle, tagChips } from "../../platform/labels.ts";
import { saveAskedBy } from "../../rules/combat/hit.ts";
import { wielder } from "../../rules/combat/wielding.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { type InventoryItem, isBulky } from "../../rules/inventory/item.ts";
import { itemGroups } from "./rows.ts";

async function attackView(
  actor: Actor.Implementation,
  weapon: Item.OfType<"weapon"> | null,
  wield: ReturnType<typeof wielder>,
) {
  const { damage, tags } = profileOf(actor, weapon, wield);
  const save = saveAskedBy({ save: weapon?.system.save ?? null, damage, tags });
  const effects = [
    ...effectsOfAttack(actor, weapon, tags).map((effect) => `${effectText(effect)}.`),
    weapon?.system.effect,
  ]
    .join(" ")
    .trim();
  return {
    id: weapon?.id,
    name: weapon?.name ?? t("Attack.Unarmed"),
    img: weapon?.img ?? iconPath("punch"),
    formula: damage ? formatDamage(damage) : save ? saveTitle(save) : t("Attack.Effect"),
    dice: damage !== null,
    tags: tagChips(tags, weapon !== null && isBulky(weapon.system)),
    effect: effects && (await enrich(plainWithLinks(effects), actor)),
    empty: weapon?.system.quantity === 0,
  };
}

/** Attacks, then whatever else the actor can do. A creature has no slots, so its other items are listed here too. */
export async function attacksView(actor: Actor.Implementation, person: Person) {
  const weapons = attacksOf(actor);
  const [wield, attacking] = [wielder(person.kits), new Set(weapons.map(({ id }) => id))];
  const character = person instanceof CharacterData;
  const groupOf = ({ id, type, form }: InventoryItem): string | null => {
    if (type === "talent") return type;
    if (character || attacking.has(id)) return null;
    return type === "implant" || type === "scar" ? type : form === "special" ? "special" : "carried";
  };
  return {
    attacks: await Promise.all(
      [...weapons, ...(character ? [null] : [])].map((weapon) => attackView(actor, weapon, wield)),
    ),
    groups: itemGroups(actor, person, ["special", "talent", "implant", "scar", "carried"], groupOf),
    inhibited: person.psionicsInhibited &&
      actor.itemTypes.talent.length > 0 && { liftable: game.user.isGM && person.inhibited },
  };
}
