/** Reads actors for the rules. */
import { byName } from "../../../common/language.ts";
import { dayOf } from "../../../rules/time/clock.ts";
import { refusal } from "../../shared/system.ts";
import { AdventurerData, dataAs, DenizenData, GearData } from "../models.ts";
import { armorParts, type Bonus, type Piece } from "../rules/arms.ts";
import { type Daily, dailyOn } from "../rules/magic.ts";
import type { Ability } from "../rules/terms.ts";

export interface Carried extends Piece {
  item: Item.Implementation;
  gear: GearData;
}

export function gearOf(actor: Actor.Implementation): Carried[] {
  const carried = actor.items.contents.flatMap((item) => {
    const gear = dataAs(item, GearData);
    if (!gear) return [];
    const { kind, grip, armor, heavy, equipped, quantity } = gear;
    return { id: item.id ?? "", item, gear, kind, grip, armor, heavy, equipped: equipped && quantity > 0 };
  });
  return carried.sort((a, b) => byName(a.item, b.item));
}

export function abilitiesOf(actor: Actor.Implementation | null): Ability[] {
  return dataAs(actor, AdventurerData)?.abilities ?? [];
}

export function armorOf(actor: Actor.Implementation): Bonus<string>[] {
  const hide = dataAs(actor, DenizenData)?.hide ?? 0;
  return [...(hide > 0 ? [{ source: "hide", amount: hide }] : []), ...armorParts(gearOf(actor), abilitiesOf(actor))];
}

export function heroOf(actor: Actor.Implementation | null): AdventurerData {
  const hero = dataAs(actor, AdventurerData);
  if (!hero) throw refusal("Dungeons.Refused.Gone");
  return hero;
}

export function todayOf(hero: AdventurerData): Daily {
  return dailyOn(dayOf(game.time.worldTime), hero.daily);
}
