import { dataOf, isControl } from "../common/dom.ts";
import { MAX_SCORE } from "../common/fields.ts";
import { readWhole, requireDice } from "../common/input-parsing.ts";
import { formatSigned, t } from "../common/language.ts";
import { enqueue } from "../common/queue.ts";
import { present } from "../common/refusal.ts";
import { effectText, isForShips } from "../data/items/effect-text.ts";
import { itemModel } from "../data/items/inventory.ts";
import { bonusScoreLabel, conditionLabel, harmLabel, saveTitle } from "../platform/labels.ts";
import { allHarms, keysOf } from "../platform/open-lists.ts";
import {
  type EffectResult,
  isTimed,
  type ItemEffect,
  itemEffect,
  MAX_BONUS,
  MAX_EFFECTS,
  RESULTS,
  SCORES_FOR,
  TIME_UNITS,
  type Trigger,
} from "../rules/combat/item-effects.ts";
import { formatDamage } from "../rules/dice/damage-dice.ts";
import { abilityOf } from "../rules/ships/terms.ts";
import { ABILITIES, isOneOf } from "../rules/terms.ts";

/** The one editor of effects, on an item's sheet and for the referee's own tags and conditions. */
export interface EffectScope {
  /** The first is that of a new effect. */
  triggers: readonly Trigger[];
  vehicle: boolean;
}

const TRIGGERS_BY_TYPE: Partial<Record<string, Trigger[]>> = {
  weapon: ["hit", "critical", "working"],
  talent: ["use", "self", "critical", "working"],
  gear: ["self", "use", "critical", "working"],
  armor: ["working", "self", "use"],
  implant: ["working", "self", "use"],
  module: ["working", "hit", "critical", "self", "use"],
  // Nobody carries an archetype: its effects would belong on the items that it grants.
  archetype: [],
};

export function scopeOf(item: Item.Implementation): EffectScope {
  return { triggers: TRIGGERS_BY_TYPE[item.type] ?? ["working"], vehicle: isForShips(item) };
}

type Part = keyof ItemEffect;

function partsOf(effect: ItemEffect): Part[] {
  const { trigger, result, lasts } = effect;
  if (trigger === "working") return ["trigger", "score", "amount"];
  const time: Part[] = lasts > 0 ? ["lasts", "unit"] : ["lasts"];
  const own: Record<EffectResult, Part[]> = {
    damage: ["dice", "damageType"],
    loss: ["dice", "score"],
    healing: ["dice", "score"],
    condition: ["condition", ...(isTimed(effect) ? time : [])],
    bonus: ["score", "amount", ...time],
  };
  return ["trigger", "save", "result", ...own[result]];
}

/** Each word with its label. Null for a part that is typed. */
function choicesFor(
  part: Part,
  effect: ItemEffect,
  { triggers, vehicle }: EffectScope,
): (readonly [string, string])[] | null {
  const labelled = <Word extends string>(words: readonly Word[], label: (word: Word) => string) =>
    [...new Set(words)].map((word) => [word, label(word)] as const);
  const none = ["", t("Effect.None")] as const;
  switch (part) {
    case "trigger":
      return labelled([...triggers, effect.trigger], (word) => t(`Effect.Trigger.${word}`));
    case "save":
      return [none, ...labelled(ABILITIES, (word) => saveTitle(abilityOf(word, vehicle)))];
    case "result":
      return labelled(RESULTS, (word) => t(`Effect.Result.${word}`));
    case "damageType":
      return [none, ...labelled([...allHarms(), ...(effect.damageType ? [effect.damageType] : [])], harmLabel)];
    case "score":
      return labelled(
        (SCORES_FOR[effect.result] ?? []).filter((word) => !vehicle || word !== "slots"),
        (word) => bonusScoreLabel(word, vehicle),
      );
    case "condition":
      return labelled([...keysOf("conditions"), effect.condition], conditionLabel);
    case "unit":
      return labelled(TIME_UNITS, (word) => t(`Effect.Unit.${word}`));
    default:
      return null;
  }
}

export function effectEditorView(effects: readonly ItemEffect[], scope: EffectScope) {
  const rows = effects.map((effect, index) => ({
    index,
    text: effectText(effect, scope.vehicle),
    controls: partsOf(effect).map((part) => ({
      part,
      label: t(`Effect.Part.${part}`),
      value: part === "lasts" ? effect.lasts || "" : part === "amount" ? formatSigned(effect.amount) : effect[part],
      placeholder: part === "lasts" && t("Effect.NoLimit"),
      choices: choicesFor(part, effect, scope)?.map(([word, label]) => ({
        word,
        label,
        on: word === (effect[part] ?? ""),
      })),
    })),
  }));
  return { rows, canAdd: scope.triggers.length > 0 && rows.length < MAX_EFFECTS };
}

function readPart(part: string, text: string): Partial<ItemEffect> {
  if (part === "dice") return { dice: formatDamage(requireDice(text)) };
  if (part === "amount") return { amount: readWhole(text, -MAX_BONUS, MAX_BONUS) };
  if (part === "lasts") return { lasts: text.trim() === "" ? 0 : readWhole(text, 0, MAX_SCORE) };
  // A bonus that is given for good is the exception, so it starts with an hour.
  if (part === "result" && isOneOf(RESULTS, text)) return { result: text, lasts: Number(text === "bonus") };
  return { [part]: text || null };
}

/** The list once a control of the editor has been changed or pressed. */
export function editedEffects(
  effects: readonly ItemEffect[],
  control: HTMLElement,
  { triggers: [trigger] }: EffectScope,
): ItemEffect[] {
  const { part = "", press } = control.dataset;
  if (press === "add") {
    const usual = trigger === "self" ? ({ result: "bonus", lasts: 1 } as const) : {};
    return [...effects, itemEffect({ trigger, ...usual })].slice(0, MAX_EFFECTS);
  }
  const index = Number(dataOf(control, "index"));
  const effect = present(effects[index]);
  return isControl(control)
    ? effects.with(index, itemEffect({ ...effect, ...readPart(part, control.value) }))
    : effects.toSpliced(index, 1);
}

export function editItemEffects(item: Item.Implementation, control: HTMLElement): Promise<unknown> {
  return enqueue(item.parent?.uuid ?? item.uuid, () => {
    const effects = editedEffects(itemModel(item)?.effects.map(itemEffect) ?? [], control, scopeOf(item));
    return item.update({ system: { effects } });
  });
}
