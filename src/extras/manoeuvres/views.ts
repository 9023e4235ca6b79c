/** What the set adds to cards and sheets. */
import { fetchOrAskToReload } from "../../common/loading.ts";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import type { AddedButton, Addition, HitInfo, PlerionHooks } from "../../platform/hooks.ts";
import { isPerson } from "../shared/actors.ts";
import { t } from "../shared/language.ts";
import { toolkit } from "../shared/system.ts";
import { isPast } from "../shared/time.ts";
import type * as Prompts from "./prompts.ts";
import { healsLeft } from "./rules/feats.ts";
import { type Approach, type Declared, FEWEST_SHIELDS } from "./rules/manoeuvres.ts";
import { has, inForce, isTally, type Mark } from "./rules/marks.ts";
import {
  bearsShield,
  declaredFor,
  hasFeat,
  INSPIRATION,
  isPsion,
  marksOf,
  reachOf,
  shieldsIn,
  spareDamage,
} from "./state.ts";
import { by, request } from "./submit.ts";

type Person = Actor.Implementation;

function offer(name: string, run: (prompts: typeof Prompts) => unknown, pressed?: boolean): AddedButton {
  const [label, hint] = [t(`Manoeuvres.Do.${name}.Label`), t(`Manoeuvres.Do.${name}.Hint`)];
  return { label, hint, pressed, run: async () => run(await fetchOrAskToReload(() => import("./prompts.ts"))) };
}

export function strikeAdditions(drawn: Parameters<PlerionHooks["plerion.drawStrike"]>[0]): Addition[] {
  const { message, strike, strikes, target, open } = drawn;
  const { attacker, dice, item, tags } = strike;
  if (!open || !attacker || !dice || !isPerson(attacker) || item?.type === "talent") return [];
  const striking = { message, strike, attacker, target };
  const [declared, marks] = [declaredFor(strike), marksOf(attacker)];
  /** Pressing what is declared takes it back. */
  const toggle = (name: string, key: keyof Declared, on: boolean, run: (prompts: typeof Prompts) => unknown) =>
    offer(name, on ? (prompts) => prompts.declare(striking, key) : run, on);
  const approach = (kind: Approach): AddedButton =>
    toggle(kind, "approach", declared.approach?.kind === kind, (prompts) => prompts.approach(striking, kind));
  const release = (windup: "full" | "early"): AddedButton =>
    toggle(windup, "windup", declared.windup === windup, (prompts) => prompts.declare(striking, "windup", windup));

  const melee = reachOf(strike) === "melee";
  const [wound] = melee ? inForce(marks, "windup", target?.uuid ?? null) : [];
  const feinted = (["feintWon", "feintLost"] as const).some((kind) => has(marks, kind, target?.uuid));
  const flankedByAnother = !declared.flank && strikes.some((each) => declaredFor(each).flank);
  const aimed = !tags.includes("blast") && (!target || isPerson(target));
  const buttons = [
    wound && (!wound.ready || isPast(wound.ready)) && release("full"),
    wound && (!isPast(wound.ready) || declared.windup === "early") && release("early"),
    ...(melee ? (["charge", "dive", "fall"] as const).map(approach) : []),
    aimed && toggle("called", "called", declared.called !== undefined, (prompts) => prompts.callShot(striking)),
    aimed && melee && target && !feinted && offer("feint", (prompts) => prompts.feint(striking)),
    aimed &&
      !flankedByAnother &&
      toggle("flank", "flank", declared.flank === true, (prompts) => prompts.declare(striking, "flank", true)),
  ].flatMap((button) => button || []);
  return buttons.length > 0 ? [{ buttons }] : [];
}

function describe(each: Mark): Addition {
  const { kind, amount, others, due } = each;
  const other = others
    .map(actorByUuid)
    .map((actor) => (actor ? nameOf(actor) : t("Manoeuvres.Gone")))
    .join(", ");
  const shields = kind === "wall" ? shieldsIn(each) : 0;
  const words = { other, amount: kind !== "wall" ? amount : shields < FEWEST_SHIELDS ? 0 : shields };
  const cause = t(`Manoeuvres.Cause.${kind}`);
  return { text: `${cause}: ${due ? t("Manoeuvres.Due") : t(`Manoeuvres.Mark.${kind}`, words)}` };
}

function saveButtons(actor: Person, each: Mark): AddedButton[] {
  return each.due && actor.isOwner ? [offer("resist", (prompts) => prompts.resistCalledShot(actor, each))] : [];
}

export function hitAdditions(hit: HitInfo): Addition[] {
  const { id, message, actor, saves, strikes } = hit;
  const marks = marksOf(actor);
  const made = marks.filter((each) => each.hit === id && each.spentBy === null);
  const critical = saves.some(
    ({ reason, roll, passedBy }) => ["critical", "overload"].includes(reason) && roll === null && !passedBy,
  );
  const directs = game.user.isGM || strikes.some(({ attacker }) => attacker?.isOwner);
  const spare = directs && !has(made, "pierced") ? spareDamage(hit) : 0;
  const pass = async (): Promise<unknown> => (await toolkit()).passSave(message, id, INSPIRATION);
  const buttons = [
    ...(critical && actor.isOwner && has(marks, "inspired") ? [offer("spend", pass)] : []),
    ...(spare > 0 ? [offer("pierce", (prompts) => prompts.pierce(hit))] : []),
  ];
  return [
    ...made.filter((each) => !isTally(each)).map((each) => ({ ...describe(each), buttons: saveButtons(actor, each) })),
    ...(has(made, "healed") ? [{ text: t("Manoeuvres.Report.Healed", { name: nameOf(actor) }) }] : []),
    ...(buttons.length > 0 ? [{ buttons }] : []),
  ];
}

function markLine(actor: Person, each: Mark): Addition {
  const line = describe(each);
  if (!actor.isOwner || actor.pack) return line;
  const label = t("Manoeuvres.End");
  const end = { label, name: `${label}: ${line.text}`, run: () => request({ do: "end", ...by(actor, each.id) }) };
  const give = each.kind === "inspired" ? [offer("give", (prompts) => prompts.giveInspiration(actor, each))] : [];
  return { ...line, buttons: [...saveButtons(actor, each), ...give, end] };
}

export function sheetAdditions(actor: Person): Addition[] {
  if (!isPerson(actor)) return [];
  const marks = marksOf(actor);
  const buttons = [
    offer("windup", (prompts) => prompts.askAndRequest("windup", actor)),
    game.user.isGM &&
      actor.type === "character" &&
      !has(marks, "inspired") &&
      offer("inspire", () => request({ do: "inspire", ...by(actor) })),
    bearsShield(actor) && offer("wall", (prompts) => prompts.formWall(actor)),
    isPsion(actor) && !has(marks, "linked") && offer("link", (prompts) => prompts.askAndRequest("link", actor)),
    hasFeat(actor, "unbreakable-mind") && offer("steel", () => actor.rollSave("wil", { stance: "enhanced" })),
  ].flatMap((button) => button || []);
  const lines = marks.filter((each) => !isTally(each) && each.spentBy === null).map((each) => markLine(actor, each));
  return [
    ...(actor.isOwner && !actor.pack ? [{ buttons }] : []),
    ...(hasFeat(actor, "fast-healer") ? [{ text: t("Manoeuvres.HealsLeft", { left: healsLeft(marks) }) }] : []),
    ...lines,
  ];
}
