import type { AttackCard } from "../actions/combat/hit-card.ts";
import { canTake, HIT_ACTIONS, isAimable, isJoinable, isLocked } from "../actions/combat/hit-state.ts";
import { canEditAttack } from "../actions/combat/targets.ts";
import { formatNumber, t } from "../common/language.ts";
import { actorByUuid, itemByUuid } from "../common/lookup.ts";
import { enrich, plainWithLinks, type View } from "../common/templates.ts";
import { personOf, vehicleOf } from "../data/actors/models.ts";
import { effectText } from "../data/items/effect-text.ts";
import { affectedBy, type Attack, AttackData, type CardStrike } from "../data/messages/attack.ts";
import { currentName, isConcealed, owns } from "../operations/visibility.ts";
import { additionViews } from "../platform/hooks.ts";
import { conditionLabel, harmLabel, saveTitle, tagChips } from "../platform/labels.ts";
import { blastCountDie } from "../rules/combat/attack.ts";
import { saveAskedBy } from "../rules/combat/hit.ts";
import { isBlast } from "../rules/combat/strike.ts";
import { formatDamage } from "../rules/dice/damage-dice.ts";
import { passesSave } from "../rules/dice/saves.ts";
import { hitAdditions, strikeAdditions } from "./additions.ts";
import { diceView, volleyFor } from "./dice-view.ts";
import { strikeName } from "./summaries.ts";
import { targetView } from "./target-view.ts";

function noteOn({ kind, loses, ignoresArmor, attacker, damageType }: CardStrike): string {
  if (loses) return t("Card.Loses", { ability: t(`Ability.${loses}.Short`) });
  if (kind === "overload") return t("Card.Overload");
  const harm = !attacker && damageType ? `${harmLabel(damageType)}.` : "";
  return `${harm} ${ignoresArmor ? t("Card.IgnoresArmor") : ""}`.trim();
}

function costView(card: AttackCard) {
  const { attack } = card;
  const { cost } = attack;
  if (!cost || isConcealed(cost, game.user)) return null;
  const extent = cost.extent > 0 ? ` (${formatNumber(cost.extent)} ${t(`WilCost.Unit.${cost.unit}`)})` : "";
  const price = t("Card.Cost", { amount: cost.amount }) + extent;
  return {
    ...targetView(attack, cost, false),
    price,
    results: cost.results,
    additions: additionViews(hitAdditions(card, cost)),
  };
}

function strikeView(strike: CardStrike, attack: Attack) {
  const { id, img, attacker, damage, clumsySave, impaired, enhanced, followUp, modifier } = strike;
  const open = attacker !== null && owns(game.user, attacker) && !isLocked(attack);
  const save = saveAskedBy(strike);
  const marks = [
    ...(damage?.dice.length && strike.kind === "attack" ? Object.entries({ impaired, enhanced }) : []),
    ...(strike.tags.includes("recoilless") ? Object.entries({ followUp }) : []),
  ];
  return {
    id,
    img,
    name: strikeName(strike),
    attacker: attacker && (isConcealed(attacker, game.user) ? t("Card.UnseenAttacker") : currentName(attacker)),
    formula: damage ? formatDamage(damage) : save && saveTitle(save),
    tags: tagChips(strike.tags.map((tag) => (tag === "blast" && strike.apart ? "swarm" : tag))),
    despite: strike.despite && t("Card.Despite", { condition: conditionLabel(strike.despite) }),
    figure: strike.figure && t(`Psionics.Figure.${strike.figure.unit}`, { amount: formatNumber(strike.figure.amount) }),
    note: noteOn(strike),
    effects: strike.effects.map((effect) => effectText(effect, vehicleOf(actorByUuid(attacker?.actor)) !== null)),
    weaponGone: open && strike.weapon !== null && !itemByUuid(strike.weapon),
    clumsy:
      clumsySave &&
      t(passesSave(clumsySave.roll, clumsySave.score) ? "Card.ClumsyPassed" : "Card.ClumsyFailed", {
        roll: clumsySave.roll,
      }),
    marks: open
      ? marks.map(([mark, on]) => ({
          mark,
          on,
          label: t(`Card.Mark.${mark}.Label`),
          hint: t(`Card.Mark.${mark}.Hint`),
        }))
      : [],
    modifier: game.user.isGM && damage && !isLocked(attack) && { value: modifier || "" },
    canLeave: open && attack.strikes.length > 1 && isJoinable(attack),
  };
}

/** Nobody joins an attack on themselves. */
function hasSomeoneToJoin({ targets, strikes }: Attack): boolean {
  const { user } = game;
  const attacking = strikes.some(({ attacker }) => attacker && owns(user, attacker));
  if (user.isGM || attacking || !targets.some((target) => owns(user, target))) return true;
  return game.actors.some(
    (actor) => actor.isOwner && personOf(actor) !== null && !targets.some((each) => each.actor === actor.uuid),
  );
}

/** The card as this user may see it. */
export function attackView(card: AttackCard) {
  const { attack } = card;
  const { user } = game;
  const targets = attack.targets.filter((target) => !isConcealed(target, user));
  const volleys = targets.map((target) => volleyFor(attack, target));
  const keys = new Set(volleys.map((volley) => JSON.stringify(diceView(volley))));

  // Dice that are the same for every target are shown once, under their weapon.
  const [hidden] = attack.targets;
  const shared = keys.size > 1 ? null : diceView(volleys[0] ?? volleyFor(attack, hidden ?? null));
  const acts = attack.strikes.some(({ kind }) => kind !== "talent");
  const directing = isAimable(attack) && canEditAttack(user, attack);
  const blast = attack.strikes.some(isBlast);
  return {
    cost: costView(card),
    // A long malfunction calls for many saves, which need only one heading.
    strikes: attack.strikes
      .filter(({ kind }, index) => kind !== "overload" || index === 0)
      .map((strike) => ({
        ...strikeView(strike, attack),
        additions: additionViews(strikeAdditions(card, strike)),
        rolled: shared?.find((rolled) => rolled.id === strike.id),
      })),
    targets: targets.map((target) => ({
      ...targetView(attack, target, shared === null),
      additions: additionViews(hitAdditions(card, target)),
      ...(!acts && { stateLabel: "", noEffect: false }),
    })),
    sameRoll: targets.length > 1 && !blast && attack.strikes.some(({ damage }) => damage?.dice.length),
    blastCount: attack.blastCount,
    directing,
    canCount: directing && attack.blastCount === null && targets.length === 0 && blastCountDie(attack.strikes) !== null,
    canJoin: isJoinable(attack) && !isLocked(attack) && hasSomeoneToJoin(attack),
    stepsForAll: HIT_ACTIONS.filter(
      (step) => affectedBy({ ...attack, targets }).filter((target) => canTake(step, user, attack, target)).length > 1,
    ).map((step) => ({ step, label: t(`Card.All.${step}`) })),
  };
}

/** An effect is plain text, in which only links come alive. A talent's description is rich text. */
export async function enrichedAttackView(
  message: ChatMessage.Implementation,
  { attack, about }: AttackData,
): Promise<View> {
  const view = attackView({ message, attack });
  const withEffects = async <T extends { effects: string[] | null }>(target: T): Promise<T> => ({
    ...target,
    effects: await Promise.all((target.effects ?? []).map((text) => enrich(plainWithLinks(text), null))),
  });
  return {
    ...view,
    about: about && (await enrich(about, null)),
    targets: await Promise.all(view.targets.map(withEffects)),
  };
}
