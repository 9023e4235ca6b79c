import { formatSigned } from "../../../common/language.ts";
import { parseFormula } from "../../../rules/dice/formula.ts";
import { t } from "../../shared/language.ts";
import { AdventurerData, bodyOf, dataAs, DenizenData, SpiritData } from "../models.ts";
import { abilitiesOf, armorOf, gearOf, todayOf } from "../play/state.ts";
import { amountOf, damageBonuses, isWeapon } from "../rules/arms.ts";
import { choicesDue } from "../rules/classes.ts";
import { hitDice } from "../rules/health.ts";
import { levelAt, MAX_LEVEL, xpFor } from "../rules/levels.ts";
import { magicDice, SUMMONINGS } from "../rules/magic.ts";
import { ABILITIES_OF, type Ability, ATTEMPTS, ATTRIBUTES, CLASSES, MAX_ATTRIBUTE, SKILLS } from "../rules/terms.ts";
import { fieldView, labelled } from "./item-view.ts";
import { domainsOf, gearFact, sourceName } from "./words.ts";

function attacksOf(actor: Actor.Implementation) {
  const abilities = abilitiesOf(actor);
  return gearOf(actor).flatMap(({ id, item, gear, kind, equipped }) => {
    const formula = parseFormula(gear.damage);
    if (!formula || kind === "armor" || kind === "shield") return [];
    const bonuses = damageBonuses(kind, abilities);
    const bonus = formula.bonus + amountOf(bonuses);
    const dice = gear.damage.replace(/(^|[+-])\d+(?=[+-]|$)/g, "").replace(/^\+/, "");
    const chips = bonuses.map(({ source, amount }) => `${sourceName(source)} ${formatSigned(amount)}`);
    return {
      id,
      name: item.name,
      img: item.img,
      formula: dice ? dice + (bonus === 0 ? "" : formatSigned(bonus)) : String(bonus),
      chips: [
        ...(equipped ? [t("Dungeons.Sheet.InHand")] : []),
        ...chips,
        ...(gear.blessed ? [t("Dungeons.Field.blessed")] : []),
      ],
      empty: gear.quantity === 0,
      blessed: gear.blessed,
      canBless: isWeapon(gear) && abilities.includes("bless"),
    };
  });
}

function spiritsOf(actor: Actor.Implementation, level: number) {
  return actor.items.contents.flatMap((item) => {
    const spirit = dataAs(item, SpiritData);
    if (!spirit) return [];
    const ways = SUMMONINGS.filter((way) => way !== "vessel" || spirit.bound);
    return {
      id: item.id,
      name: item.name,
      img: item.img,
      domains: domainsOf(spirit),
      summoned: spirit.summoned,
      ways: ways.map((way) => ({
        way,
        label: t(`Dungeons.Summoning.${way}.Name`),
        hint: t(`Dungeons.Summoning.${way}.Hint`),
      })),
      attack: `${magicDice(false)}d6+${level}`,
      suited: `${magicDice(true)}d6+${level}`,
    };
  });
}

export function abilityView(key: Ability): { key: Ability; label: string; hint: string } {
  return { key, label: t(`Dungeons.Ability.${key}.Name`), hint: t(`Dungeons.Ability.${key}.Hint`) };
}

function adventurerView(actor: Actor.Implementation, hero: AdventurerData) {
  const { xp, attributes, abilities } = hero;
  const [level, today] = [levelAt(xp), todayOf(hero)];
  const due = choicesDue(hero.class, level, {
    skills: hero.skills.length,
    abilities: abilities.length,
    raises: hero.raises,
  });
  const owed = (["skills", "abilities", "raises"] as const).filter((kind) => due[kind] > 0);
  const dice = hitDice(attributes.con, level);
  return {
    header: [
      fieldView(
        "class",
        hero.class,
        labelled(CLASSES, (key) => t(`Dungeons.Class.${key}`)),
      ),
      fieldView("xp", xp),
      fieldView("silver", hero.silver),
    ],
    level: t("Dungeons.Sheet.Level", { level }),
    next: level < MAX_LEVEL && t("Dungeons.Sheet.Next", { xp: xpFor(level + 1) }),
    hitDice: t("Dungeons.Sheet.HitDice", { dice }),
    doses: today.doses > 0 && t("Dungeons.Sheet.Doses", { doses: today.doses, level }),
    canWake: today.luck || today.doses > 0,
    due: owed.map((kind) => t(`Dungeons.Due.${kind}`, { count: due[kind] })).join(" · "),
    attributes: ATTRIBUTES.map((key) => ({
      key,
      short: t(`Dungeons.Attribute.${key}.Short`),
      name: t(`Dungeons.Attribute.${key}.Name`),
      value: formatSigned(attributes[key]),
      canRaise: due.raises > 0 && attributes[key] < MAX_ATTRIBUTE,
    })),
    abilities: abilities.map((key) => ({
      ...abilityView(key),
      attribute: ATTEMPTS[key] && t(`Dungeons.Attribute.${ATTEMPTS[key]}.Short`),
      canUse: key === "vision",
      spent: key === "lucky" && today.luck,
    })),
    unlearnt: Object.entries(ABILITIES_OF).map(([key, list]) => ({
      label: t(`Dungeons.Class.${key}`),
      options: list.filter((each) => !abilities.includes(each)).map(abilityView),
    })),
    spirits: spiritsOf(actor, level),
    summons: abilities.includes("summon"),
    shops: !actor.pack,
  };
}

function denizenView({ hide, damage, wage, xp, magical }: DenizenData) {
  const fields = Object.entries({ hide, damage, wage, xp, magical }).map(([path, value]) => fieldView(path, value));
  return { fields, ownDamage: damage };
}

export function actorView(actor: Actor.Implementation) {
  const [body, hero, denizen] = [bodyOf(actor), dataAs(actor, AdventurerData), dataAs(actor, DenizenData)];
  const parts = armorOf(actor);
  const why = parts.map(({ source, amount }) => `${actor.items.get(source)?.name ?? sourceName(source)} ${amount}`);
  return {
    hp: body?.hp,
    down: body?.hp.value === 0,
    armor: amountOf(parts),
    armorWhy: why.length > 0 && `${t("Dungeons.Field.armor")} ${amountOf(parts)}: ${why.join(" + ")}`,
    skills: SKILLS.map((key) => ({ key, label: t(`Dungeons.Skill.${key}`), on: body?.skills.includes(key) ?? false })),
    attacks: attacksOf(actor),
    gear: gearOf(actor).map(({ id, item, gear, kind, equipped }) => ({
      id,
      uuid: item.uuid,
      name: item.name,
      img: item.img,
      fact: gearFact(gear),
      quantity: gear.quantity,
      counted: kind === "gear" || gear.quantity !== 1,
      glyph: kind !== "gear" && (isWeapon(gear) ? "hand" : "shield"),
      equipped,
    })),
    ...(hero && adventurerView(actor, hero)),
    ...(denizen && denizenView(denizen)),
  };
}
