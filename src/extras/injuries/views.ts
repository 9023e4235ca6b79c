/** What the set adds to cards and sheets. */
import { fetchOrAskToReload } from "../../common/loading.ts";
import type { AddedButton, Addition, HitInfo } from "../../platform/hooks.ts";
import { flagOf, store, systemValue } from "../shared/actors.ts";
import { t } from "../shared/language.ts";
import { submit, toolkit } from "../shared/system.ts";
import type { Request } from "./operation.ts";
import { choicesOf, diceWanted, effectOf, type Injury, placeOf, saveFor } from "./rules/injury.ts";
import { type Result, TABLE_DIE } from "./rules/tables.ts";
import { hasManyLegs, injuriesInForce, injuryFrom, isConstruct, strLostTo } from "./state.ts";

export function request(asked: Request): Promise<unknown> {
  return submit("injuries", asked);
}

const resultName = (result: Result): string => t(`Injuries.Result.${result}`);
const effectHint = (result: Result | null): string => t(`Injuries.Effect.${effectOf(result)}`);

function placeName(injury: Injury): string {
  const { location, area } = placeOf(injury);
  return t("Injuries.Place", { location: t(`Injuries.Location.${location}`), area: t(`Injuries.Area.${area}`) });
}

function describe(injury: Injury): Addition {
  const { result, save, state } = injury;
  const text = t("Injuries.Line", { place: placeName(injury), result: result ? resultName(result) : "" });
  const failure = result === "core" ? "shutdown" : save;
  const outcome = save === "passed" ? save : state === "over" ? state : save && failure;
  return { text: outcome ? `${text} (${t(`Injuries.Outcome.${outcome}`)})` : text, hint: effectHint(result) };
}

function saveButtons(actor: Actor.Implementation, injury: Injury): AddedButton[] {
  if (injury.state !== "due" || !actor.isOwner) return [];
  const { ability, stance } = saveFor(injury, hasManyLegs(actor));
  const run = async (): Promise<void> => {
    const save = await actor.rollSave(ability, { stance });
    if (save) await request({ do: "save", actor: actor.uuid, hit: injury.hit, roll: save.roll, passed: save.passed });
  };
  return [{ label: t(`Injuries.Save.${ability}`), hint: effectHint(injury.result), run }];
}

function toggle(actor: Actor.Implementation, flag: "construct" | "manyLegs"): AddedButton {
  const pressed = flagOf(actor, flag) === true;
  const [label, hint] = [t(`Injuries.Flag.${flag}.Label`), t(`Injuries.Flag.${flag}.Hint`)];
  return { label, hint, pressed, run: () => store(actor, { [flag]: !pressed }) };
}

/** A machine is suggested until the referee has said yes or no. */
function suggestion(actor: Actor.Implementation): Addition[] {
  if (!actor.isOwner || systemValue(actor, "machine") !== true || flagOf(actor, "construct") !== undefined) return [];
  const answer = (construct: boolean): AddedButton => ({
    label: t(construct ? "Injuries.Suggest.Yes" : "Injuries.Suggest.No"),
    run: () => store(actor, { construct }),
  });
  return [{ text: t("Injuries.Suggest.Text"), buttons: [answer(true), answer(false)] }];
}

async function rollInjury(hit: HitInfo): Promise<void> {
  const wanted = diceWanted(strLostTo(hit), injuryFrom(hit.actor, hit.id));
  const { rollDice } = await toolkit();
  const { results } = await rollDice(
    Array.from({ length: wanted }, () => TABLE_DIE),
    hit.message,
  );
  await request({ do: "roll", card: hit.message.id ?? "", hit: hit.id, dice: results });
}

export function hitAdditions(hit: HitInfo): Addition[] {
  const { actor, id, message, strikes } = hit;
  const injury = injuryFrom(actor, id);
  const directs = game.user.isGM || strikes.some(({ attacker }) => attacker?.isOwner);
  if (!injury || injury.state === "undone") {
    if (strLostTo(hit) === 0) return [];
    if (!isConstruct(actor)) return suggestion(actor);
    return directs ? [{ buttons: [{ label: t("Injuries.Roll"), run: () => rollInjury(hit) }] }] : [];
  }
  if (injury.state !== "offered") return [{ ...describe(injury), buttons: saveButtons(actor, injury) }];
  const buttons = choicesOf(injury).map((result) => ({
    label: resultName(result),
    hint: effectHint(result),
    run: () => request({ do: "pick", card: message.id ?? "", hit: id, result }),
  }));
  return [{ text: t("Injuries.Pick", { place: placeName(injury) }), buttons: directs ? buttons : [] }];
}

/** Which weapon a part held is for the referee to say, so a lost part is named on each attack. */
export function strikeAdditions(attacker: Actor.Implementation): Addition[] {
  const lost = attacker.isOwner ? injuriesInForce(attacker).filter(({ result }) => effectOf(result) === "loss") : [];
  return lost.map((injury) => ({ text: t("Injuries.Disabled", { place: placeName(injury) }) }));
}

export function sheetAdditions(actor: Actor.Implementation): Addition[] {
  if (actor.type !== "creature") return [];
  const injuries = injuriesInForce(actor).map((injury) => {
    const line = describe(injury);
    const repair = {
      label: t("Injuries.Repair"),
      name: `${t("Injuries.Repair")}: ${line.text}`,
      run: () => request({ do: "repair", actor: actor.uuid, hit: injury.hit }),
    };
    return { ...line, buttons: actor.isOwner && !actor.pack ? [...saveButtons(actor, injury), repair] : [] };
  });
  if (!actor.isOwner) return injuries;
  const ob = {
    label: t("Injuries.Ob.Label"),
    run: async () => (await fetchOrAskToReload(() => import("./ob-roll.ts"))).rollOb(undefined, actor),
  };
  const buttons = [toggle(actor, "construct"), ...(isConstruct(actor) ? [toggle(actor, "manyLegs"), ob] : [])];
  return [suggestion(actor)[0] ?? { buttons }, ...injuries];
}
