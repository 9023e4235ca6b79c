/** Draws the two chat cards, in the reader's language and with only what the reader may see. */
import { placeCard } from "../../../common/cards.ts";
import { type Clicks, routeClick } from "../../../common/clicks.ts";
import { actorHolding, HOLDINGS_HOOKS } from "../../../common/holdings.ts";
import { formatSigned } from "../../../common/language.ts";
import { actorByUuid } from "../../../common/lookup.ts";
import { morphKeepingAdditions } from "../../../common/morph.ts";
import { parseRoot } from "../../../common/drawn.ts";
import { enqueue } from "../../../common/queue.ts";
import { visibleTokens } from "../../../common/tokens.ts";
import { isOneOf } from "../../../rules/terms.ts";
import { t } from "../../shared/language.ts";
import { MODULE_ID } from "../../shared/settings.ts";
import { refusal, toolkit } from "../../shared/system.ts";
import { renderTemplate } from "../../shared/templates.ts";
import { AttemptData, BlowData, bodyOf, dataAs } from "../models.ts";
import { outcomeOn, rescue, rescuesFor } from "../play/attempts.ts";
import {
  canEditBlow,
  changeBlow,
  damageTo,
  isApplied,
  isConcealed,
  maySettle,
  receiptOf,
  type Target,
} from "../play/blow-operation.ts";
import { type Aim, aimAt, strike, targeted } from "../play/blows.ts";
import { armorOf } from "../play/state.ts";
import { amountOf, BACKSTAB, damageOf } from "../rules/arms.ts";
import { hpLost } from "../rules/health.ts";
import { totalOf } from "../rules/rolls.ts";
import { ABILITIES, SKILLS } from "../rules/terms.ts";
import { sourceName } from "./words.ts";

type Message = ChatMessage.Implementation;

const rescueName = (key: string): string => (isOneOf(SKILLS, key) ? t(`Dungeons.Skill.${key}`) : sourceName(key));

function attemptView(message: Message, attempt: AttemptData) {
  const { attribute, reason, dice, modifier } = attempt;
  const outcome = outcomeOn(attempt);
  const rescues = rescuesFor(message, attempt);
  return {
    title: attribute === "none" ? t("Dungeons.Sheet.Roll") : t(`Dungeons.Attribute.${attribute}.Name`),
    reason: reason === "overdose" ? t("Dungeons.Card.Overdose") : isOneOf(ABILITIES, reason) && sourceName(reason),
    state: outcome === "failure" ? "failed" : "passed",
    dice,
    bonus: formatSigned(modifier),
    total: totalOf(attempt),
    verdict: t(`Dungeons.Outcome.${outcome}.Name`),
    meaning: t(`Dungeons.Outcome.${outcome}.Hint`),
    rescuedBy: rescues.length === 0 && rescueName(attempt.rescue),
    rescues: rescues.map((key) => ({ key, label: rescueName(key), on: key === attempt.rescue })),
  };
}

async function targetView(blow: BlowData, target: Target) {
  const actor = actorByUuid(target.actor);
  const [applied, receipt] = [isApplied(target), receiptOf(target)];
  const hp = bodyOf(actor)?.hp.value ?? 0;
  const armor = actor ? amountOf(armorOf(actor)) : 0;
  const shown = applied ? receipt : { armor, before: hp, lost: hpLost(damageTo(actor, blow), armor, hp) };
  const damage = Math.max(0, damageTo(actor, blow) - shown.armor);
  return {
    id: target.id,
    name: target.name,
    applied,
    seen: receipt.revision,
    gone: !actor,
    numbers: actor?.testUserPermission(game.user, "OBSERVER") && { ...shown, damage, after: shown.before - shown.lost },
    down: applied && receipt.before === receipt.lost,
    canSettle: actor && (await maySettle(game.user, blow, target)),
  };
}

/** Tokens in sight, then the known actors that have none on this map. */
function choicesFor(blow: BlowData): Aim[] {
  const onMap = visibleTokens().flatMap((token) => (token.actor ? aimAt(token.actor, token) : []));
  const unplaced = game.actors.filter((actor) => actor.visible && actor.getActiveTokens(false, true).length === 0);
  const isOpen = ({ actor }: Aim): boolean =>
    actor !== blow.actor && !blow.targets.some((each) => each.actor === actor);
  return [...onMap, ...unplaced.map((actor) => aimAt(actor, null))].filter(
    (aim) => isOpen(aim) && bodyOf(actorByUuid(aim.actor)),
  );
}

async function blowView(blow: BlowData) {
  const directing = canEditBlow(game.user, blow);
  const open = directing && !blow.targets.some(isApplied);
  const bonuses = [...blow.bonuses, ...(blow.backstab ? [{ source: "backstab", amount: BACKSTAB }] : [])];
  const chips = bonuses.map(({ source, amount }) => `${sourceName(source)} ${formatSigned(amount)}`);
  if (blow.blessed) chips.push(t("Dungeons.Card.Blessed"));
  if (blow.rerolled) chips.push(t("Dungeons.Card.Rerolled"));
  const seen = blow.targets.filter((target) => !isConcealed(target, game.user));
  return {
    name: blow.name,
    img: blow.img,
    dice: blow.dice.map((result, at) => ({ result, faces: blow.faces[at] })),
    bonus: bonuses.length > 0 && formatSigned(amountOf(bonuses)),
    total: damageOf(blow, false),
    chips,
    directing,
    backstab: blow.backstab,
    canBackstab: open && blow.mayBackstab,
    canReroll: open && blow.mayReroll && !blow.rerolled,
    burns: directing && blow.burns,
    targets: await Promise.all(seen.map((target) => targetView(blow, target))),
  };
}

async function chooseTargets(aims: Aim[]): Promise<Aim[]> {
  if (aims.length === 0) throw refusal("Dungeons.Refused.NobodyElse");
  const chosen = await (
    await toolkit()
  ).ask({
    title: t("Dungeons.Card.Choose"),
    hint: t("Dungeons.Card.ChooseHint"),
    button: t("Dungeons.Card.Choose"),
    fields: aims.map(({ name }, at) => ({ name: `aim${at}`, label: name, value: false })),
    read: (text) => aims.filter((_, at) => text(`aim${at}`) !== ""),
  });
  return chosen ?? [];
}

function blowClicks(message: Message, blow: BlowData): Clicks {
  const aim = (aims: Aim[]): Promise<unknown> => changeBlow(message, { do: "aim", aims });
  return {
    settle: ({ dataset: { target = "", seen } }) => changeBlow(message, { do: "settle", target, seen: Number(seen) }),
    drop: ({ dataset: { target = "" } }) => changeBlow(message, { do: "drop", target }),
    backstab: () => changeBlow(message, { do: "backstab", on: !blow.backstab }),
    reroll: async () => {
      const { results } = await (await toolkit()).rollDice(blow.faces, message);
      return changeBlow(message, { do: "reroll", dice: results });
    },
    burn: async () => {
      const { name, img, faces, bonuses, burns, targets } = blow.toObject();
      const aims = targets.map((each) => ({
        actor: each.actor,
        token: each.token,
        name: each.name,
        hidden: each.hidden,
      }));
      if (await changeBlow(message, { do: "burn" }))
        await strike(actorByUuid(blow.actor), { name, img, faces, bonuses, burns: burns - 1 }, aims);
    },
    targeted: () => {
      if (targeted().length === 0) throw refusal("Dungeons.Refused.NoTargets");
      return aim(targeted());
    },
    choose: async () => {
      const aims = await chooseTargets(choicesFor(blow));
      return aims.length > 0 && aim(aims);
    },
  };
}

function screenOf(message: Message): { draw: () => Promise<string>; clicks: Clicks } {
  const [attempt, blow] = [dataAs(message, AttemptData), dataAs(message, BlowData)];
  if (blow)
    return {
      draw: async () => renderTemplate("dungeons/blow", await blowView(blow)),
      clicks: blowClicks(message, blow),
    };
  return {
    draw: async () => (attempt ? renderTemplate("dungeons/attempt", attemptView(message, attempt)) : ""),
    clicks: {
      rescue: ({ dataset: { key = "" } }) => attempt && enqueue(MODULE_ID, () => rescue(message, attempt, key)),
    },
  };
}

/** The cards that are on screen: in the log, as a toast or popped out. */
let shown: { message: Message; content: WeakRef<HTMLElement> }[] = [];

/** A card previews its targets as they stand, and offers what its actor has now. */
function refresh(actor: Actor.Implementation | null): void {
  shown = shown.filter(({ message, content }) => content.deref() && game.messages.has(message.id ?? ""));
  for (const { message, content } of shown) {
    const blow = dataAs(message, BlowData);
    const named = blow ? blow.targets.map((each) => each.actor) : [dataAs(message, AttemptData)?.actor];
    const element = content.deref();
    if (element?.isConnected && actor && named.includes(actor.uuid))
      void screenOf(message)
        .draw()
        .then((html) => morphKeepingAdditions(element, parseRoot(html, element)));
  }
}

Hooks.on("updateActor", refresh);
Hooks.on("updateToken", ({ actor }) => refresh(actor));
for (const hook of HOLDINGS_HOOKS) Hooks.on(hook, (held: { parent: unknown }) => refresh(actorHolding(held)));

/** Draws a card, and gives what puts it into its message. */
export async function prepareCard(message: Message): Promise<(element: HTMLElement) => void> {
  const html = await screenOf(message).draw();
  return (element) => {
    const card = placeCard(element, html);
    if (!card) return;
    card.addEventListener("click", (event) => void routeClick(message.uuid, event, screenOf(message).clicks));
    shown.push({ message, content: new WeakRef(card) });
  };
}
