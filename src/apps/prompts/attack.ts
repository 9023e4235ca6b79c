import { rollAttack } from "../../actions/combat/attack.ts";
import { joinAttack, requestEdit } from "../../actions/combat/edit-attack.ts";
import { attackCard } from "../../actions/combat/hit-card.ts";
import { attacksOf, objectionTo, profileOf } from "../../actions/combat/strikes.ts";
import { isApplied } from "../../actions/combat/targets.ts";
import { rollSave } from "../../actions/saves/saves.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, nameOf, selectedTokens } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { personOf, vehicleOf } from "../../data/actors/models.ts";
import type { CardStrike, Participant } from "../../data/messages/attack.ts";
import { isConcealed, knownActors } from "../../operations/visibility.ts";
import { saveTitle } from "../../platform/labels.ts";
import { load } from "../../platform/lazy.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { SHIP_ABILITIES, type ShipAbility } from "../../rules/ships/terms.ts";
import { ABILITIES, type Ability, isOneOf } from "../../rules/terms.ts";
import { confirmAnyway } from "./care.ts";
import { type Answer, ask, type Choice, choiceViews, choose, chooseOne, chosen } from "./dialogs.ts";

type Weapon = Item.Implementation | null;

function askStance(title: string, context: object): Promise<Answer | null> {
  const buttons = Object.fromEntries(STANCES.map((stance) => [stance, t(`Stance.${stance}`)]));
  return ask({ title, buttons, preferred: "normal", template: "choose", context });
}

export async function promptSave(actor: Actor.Implementation, ability: Ability | ShipAbility): Promise<void> {
  const choices = [{ value: true, label: t("Prompt.SaveToHotbar") }];
  const answer = await askStance(saveTitle(ability), {
    hint: t("Prompt.SaveStance"),
    choices: choiceViews(choices, true),
  });
  const stance = answer?.action;
  if (answer && chosen(answer, choices).length > 0)
    await (await load("api/hotbar")).addToHotbar({ type: "plerion.save", actor: actor.uuid, ability });
  if (isOneOf(STANCES, stance)) await rollSave(actor, ability, { stance });
}

/** The weapons that an actor could add to these strikes. */
function spareWeapons(
  actor: Actor.Implementation,
  others: readonly Pick<CardStrike, "weapon" | "hands">[],
): Choice<Weapon>[] {
  return [...attacksOf(actor), ...(actor.type === "character" ? [null] : [])]
    .filter((weapon) => !objectionTo(actor, weapon, others))
    .map((weapon) => {
      const { damage } = profileOf(actor, weapon);
      const label = weapon?.name ?? t("Attack.Unarmed");
      return {
        value: weapon,
        label,
        img: weapon?.img ?? iconPath("punch"),
        detail: damage ? formatDamage(damage) : "",
      };
    });
}

export async function promptAttack(actor: Actor.Implementation, weapon: Weapon): Promise<void> {
  const first = { weapon: weapon?.uuid ?? null, hands: profileOf(actor, weapon).hands };
  const spare = spareWeapons(actor, [first]).filter(({ value }) => value !== null);
  const choices = spare.length > 0 ? [{ value: null, label: t("Prompt.NoSecondWeapon") }, ...spare] : [];
  const context = {
    hint: t("Prompt.AttackStance"),
    legend: t("Prompt.SecondWeapon"),
    choices: choiceViews(choices, false),
  };
  const answer = await askStance(weapon?.name ?? t("Attack.Unarmed"), context);
  if (!answer || !isOneOf(STANCES, answer.action)) return;
  await rollAttack(actor, weapon, { stance: answer.action, secondWeapon: chosen(answer, choices)[0] ?? undefined });
}

export async function promptForTargets(message: ChatMessage.Implementation): Promise<void> {
  const { targets } = attackCard(message.id).attack;
  const current = targets.filter((target) => !isConcealed(target, game.user) && actorByUuid(target.actor));
  const others = knownActors()
    .map(({ party }) => party)
    .filter((party) => !targets.some(({ actor }) => actor === party.actor))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
  const choice = (party: Participant, checked: boolean): Choice<Participant> => {
    return { value: party, label: party.name, img: actorByUuid(party.actor)?.img, checked };
  };
  const choices = [
    ...current.filter((target) => !isApplied(target)).map((target) => choice(target, true)),
    ...others.map((party) => choice(party, false)),
  ];
  const hint = t(choices.length > 0 ? "Prompt.TargetsHint" : "Prompt.NoTargets");
  const picked = await choose({ title: t("Card.Targets"), hint, button: t("Prompt.SetTargets"), choices, many: true });
  const refs = picked?.flatMap(({ actor, token }) => (actor ? { actor, token } : []));
  if (refs) await requestEdit(message, { kind: "aim", targets: refs });
}

/** Offers the weapons of the selected tokens or, with none selected, of everyone this user controls. */
export async function promptToJoin(message: ChatMessage.Implementation): Promise<void> {
  const { strikes, targets } = attackCard(message.id).attack;
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const attackers = strikes.flatMap(({ attacker }) => actorByUuid(attacker?.actor) ?? []);
  const candidates = [
    ...selected,
    ...attackers,
    ...(selected.length > 0 ? [] : knownActors().map(({ actor }) => actor)),
  ];
  const choices = [...new Map(candidates.map((actor) => [actor.uuid, actor])).values()]
    .filter(
      (actor) =>
        actor.isOwner &&
        personOf(actor) &&
        !actor.statuses.has("dead") &&
        !targets.some((each) => each.actor === actor.uuid),
    )
    .flatMap((actor) =>
      spareWeapons(
        actor,
        strikes.filter(({ attacker }) => attacker?.actor === actor.uuid),
      ).map((weapon) => ({
        ...weapon,
        label: `${nameOf(actor)}: ${weapon.label}`,
        value: { actor, weapon: weapon.value },
      })),
    );
  if (choices.length === 0) throw new Refusal("NobodyToJoin");
  const picked = await chooseOne(t("Card.Join"), t("Card.JoinHint"), t("Card.Join"), choices);
  if (picked && (await confirmAnyway(picked.actor))) await joinAttack(message, picked.actor, picked.weapon);
}

/** What a shift-click on a save does, for a screen that has no Shift. */
export async function promptWhichSave(actor: Actor.Implementation): Promise<void> {
  const abilities: readonly (Ability | ShipAbility)[] = vehicleOf(actor) ? SHIP_ABILITIES : ABILITIES;
  const choices = abilities.map((value) => ({ value, label: saveTitle(value) }));
  const ability = await chooseOne(t("Vitals.SaveOptions"), nameOf(actor), t("Prompt.Confirm"), choices);
  if (ability) await promptSave(actor, ability);
}
