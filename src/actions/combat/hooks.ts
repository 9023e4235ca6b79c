/** Shows an attack to other modules, and takes their adjustments. */
import * as v from "valibot";
import { actorByUuid, itemByUuid } from "../../common/lookup.ts";
import { between } from "../../common/schemas.ts";
import { isLoneSpacer, personOf, vehicleOf } from "../../data/actors/models.ts";
import type { Attack, CardStrike, CardTarget } from "../../data/messages/attack.ts";
import { timerTime } from "../../platform/clock.ts";
import type { AttackInfo, GivenAdjustment, HitInfo, StrikeInfo } from "../../platform/hooks.ts";
import { conditionsThat, termOf } from "../../platform/open-lists.ts";
import { loneDieOf } from "../../rules/characters/lone.ts";
import { type Adjustment, adjustmentsOf } from "../../rules/combat/adjustments.ts";
import { resolveVolley } from "../../rules/combat/attack.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { isBlast } from "../../rules/combat/strike.ts";
import { MAX_FACES, MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { runningTimer } from "../../rules/ships/ship.ts";
import { isApplied } from "./targets.ts";

const Json = v.fallback(v.pipe(v.string(), v.parseJson()), null);
const Points = v.optional(between(-MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE), 0);

const Given = v.object({
  label: v.optional(v.string(), ""),
  secret: v.optional(v.boolean(), false),
  stance: v.optional(v.picklist(STANCES), "normal"),
  damage: Points,
  armor: Points,
  softens: v.optional(between(0, MAX_FACES), 0),
});

function strikeInfo(strike: CardStrike): StrikeInfo {
  const { id, kind, damage, damageType, loses } = strike;
  return {
    id,
    kind,
    attacker: actorByUuid(strike.attacker?.actor),
    item: itemByUuid(strike.weapon),
    dice: damage && kind === "attack" && !loses ? [...damage.dice] : null,
    damageType,
    tags: [...new Set([...strike.tags, ...(isBlast(strike) ? ["blast" as const] : [])])],
    declared: Object.fromEntries(strike.declared.map(({ key, value }) => [key, v.parse(Json, value)])),
  };
}

export function attackInfo({ strikes }: Attack, strike: CardStrike, target?: CardTarget): AttackInfo {
  return { strike: strikeInfo(strike), strikes: strikes.map(strikeInfo), target: actorByUuid(target?.actor) };
}

export function hitInfo(
  message: ChatMessage.Implementation,
  attack: Attack,
  target: CardTarget,
  receipt: Receipt,
): HitInfo | null {
  const actor = actorByUuid(target.actor);
  if (!actor) return null;
  const { id, damage, hpBefore, hpAfter, strBefore, strAfter } = receipt;
  // What a psion pays is no strike's doing.
  const rolled = id === attack.cost?.id ? [] : resolveVolley(attack.strikes, target, attack.dice).strikes;
  const kept = rolled.find((each) => each.kept);
  return {
    id,
    message,
    actor,
    damage,
    hpBefore,
    hpAfter,
    strBefore,
    strAfter,
    strikes: rolled.map(({ strike }) => strikeInfo(strike)),
    kept: kept ? strikeInfo(kept.strike) : null,
    saves: receipt.saves.map(({ reason, ability, roll, passedBy }) => ({
      reason,
      ability,
      roll: passedBy ? null : roll,
      passedBy,
    })),
  };
}

function gather(attack: Attack, strike: CardStrike, target?: CardTarget): Adjustment[] {
  const volley = target?.volley ?? 0;
  if (target && isApplied(target)) return adjustmentsOf(strike, volley);
  const [info, given]: [AttackInfo, GivenAdjustment[]] = [attackInfo(attack, strike, target), []];
  const vehicle = vehicleOf(info.target);
  // House: a vehicle that is dodging impairs the attacks of people.
  if (info.strike.dice && personOf(info.strike.attacker) && vehicle && runningTimer(vehicle, "evading", timerTime()))
    given.push({ label: "PLERION.Card.Reason.dodged", stance: "impaired" });
  if (info.strike.dice && isLoneSpacer(info.strike.attacker))
    given.push({ label: "PLERION.Settings.LoneSpacer.Name", damage: loneDieOf(strike.id) });
  for (const condition of conditionsThat("impairsAttacks"))
    if (info.strike.dice && info.strike.attacker?.statuses.has(condition))
      given.push({ label: termOf("conditions", condition)?.label, stance: "impaired" });
  if (info.strike.dice) Hooks.callAll("plerion.adjustAttack", info, given);
  return given.flatMap((each) => {
    const parsed = v.safeParse(Given, each);
    if (!parsed.success) console.error(`plerion.adjustAttack: ${v.summarize(parsed.issues)}`);
    return parsed.success ? { ...parsed.output, volley } : [];
  });
}

/** They are stored, so that a card reads the same later, and without the module. A hit that has landed keeps its own. */
export function withAdjustments(attack: Attack): Attack {
  const targets = attack.targets.length > 0 ? attack.targets : [undefined];
  const strikes = attack.strikes.map((strike) => ({
    ...strike,
    adjustments: targets.flatMap((target) => gather(attack, strike, target)),
  }));
  return { ...attack, strikes };
}
