import { kindOf as kindOfName } from "../../formats/stat-blocks/kinds.ts";
import { formatNumber, t } from "../../common/language.ts";
import {
  type BlockAttack,
  type BlockPart,
  damageOf,
  isShipBlock,
  MAX_BLOCKS,
  MAX_ENTRIES,
  type Problem,
  type StatBlock,
} from "../../formats/stat-blocks/block.ts";
import { isSwitchedOn, SWITCH_NAMES } from "../../formats/stat-blocks/quick.ts";
import { type Catalogue, slotsOf } from "../../formats/stat-blocks/to-actor.ts";
import { USUAL_MAXIMUM } from "../../formats/stat-blocks/traveller.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { harmLabel, saveTitle, tagChips } from "../../platform/labels.ts";
import { formatDamage, MAX_DICE, MAX_FACES } from "../../rules/dice/damage-dice.ts";
import { DAMAGE_TYPES, WEAPON_FORMS } from "../../rules/terms.ts";
import type { Entry } from "./batch.ts";
import { armsOf } from "./edits.ts";
import { formulasOf } from "./formulas.ts";

const MOST_PROBLEMS = 12;

function problemText({ kind, line, text }: Problem, file: string, kept: boolean): string {
  const limits = {
    blocks: formatNumber(MAX_BLOCKS),
    entries: MAX_ENTRIES,
    dice: MAX_DICE,
    faces: formatNumber(MAX_FACES),
  };
  const what = t(kind === "unread" && !kept ? "Import.NoBlock" : `Import.Problem.${kind}`, { text, ...limits });
  const where = [file, line > 0 && t("Import.Line", { line: formatNumber(line) })].filter(Boolean).join(", ");
  return where ? `${where}: ${what}` : what;
}

export function problemTexts(problems: readonly Problem[], file: string): string[] {
  const shown = problems.slice(0, MOST_PROBLEMS).map((problem) => problemText(problem, file, problem.block !== null));
  const more = problems.length - shown.length;
  return more > 0 ? [...shown, t("Import.MoreProblems", { count: formatNumber(more) })] : shown;
}

const FORMS_ON_FOOT = WEAPON_FORMS.filter((form) => !["turret", "forward", "accessory"].includes(form));

function attackView(made: BlockAttack | BlockPart, aboard: boolean) {
  const damage = damageOf(made);
  const { name, blast, bulky, tags, save, effect } = made;
  const fact = [save && saveTitle(save), effect].filter(Boolean).join(" · ");
  const form = aboard && made.form !== "forward" ? "turret" : made.form;
  const options = (group: string, words: readonly string[], chosen: string) =>
    words.map((word) => ({ word, label: t(`${group}.${word}`), on: word === chosen }));
  const kinds = {
    forms: options("Form", aboard ? ["turret", "forward"] : [...new Set([...FORMS_ON_FOOT, form])], form),
    harms: options("Harm", DAMAGE_TYPES, made.damageType),
    count: "gun" in made && made.count,
  };
  return { ...kinds, name, blast, fact, dice: damage ? formatDamage(damage) : "", tags: tagChips(tags, bulky) };
}

function scoreViews(block: StatBlock): { key: string; label: string; value: number }[] {
  return [
    { key: "hp", label: t(isShipBlock(block) ? "Ship.Hull" : "Vitals.Hp"), value: block.hp },
    { key: "armor", label: t("Vitals.Armor"), value: block.armor },
    ...Object.entries(block.abilities).map(([key, value]) => ({ key, label: t(`Ability.${key}.Short`), value })),
  ];
}

function warningsOf(block: StatBlock): string[] {
  const high = scoreViews(block)
    .slice(2)
    .filter(({ value }) => block.source && value > USUAL_MAXIMUM);
  const used = block.type === "character" ? slotsOf(block) : 0;
  return [
    ...high.map(({ label, value }) => t("Import.High", { score: label, value, max: USUAL_MAXIMUM })),
    ...(used >= houseRules().slots ? [t("Import.Full", { used, max: houseRules().slots })] : []),
  ];
}

/** What the text did not say, and the reader has filled in or guessed. */
function assumptionsOf(block: StatBlock): string[] {
  const scores = scoreViews(block).filter(({ key }) => block.assumed?.includes(key));
  const kinds = isShipBlock(block)
    ? []
    : armsOf(block).flatMap(({ name, form, damageType }) => {
        const guess = kindOfName(name);
        const words = [
          form === guess.form && form !== "melee" && t(`Form.${form}`),
          damageType === guess.damageType && damageType !== "kinetic" && harmLabel(damageType),
        ];
        return words.some(Boolean) ? `${name} (${words.filter(Boolean).join(", ")})` : [];
      });
  const { source } = block;
  return [
    ...(scores.length > 0
      ? [t("Import.Assumed", { scores: scores.map(({ label, value }) => `${label} ${value}`).join(", ") })]
      : []),
    ...(block.assumed?.includes("size") ? [t("Import.AssumedSize", { size: t(`Ship.Size.${block.size}`) })] : []),
    ...(kinds.length > 0 ? [t("Import.Guessed", { attacks: kinds.join(", ") })] : []),
    ...(source?.system === "osr" && source.acAscending === null && source.acDescending !== null
      ? [t("Import.GuessedAc", { ac: source.acDescending })]
      : []),
    ...(source?.system === "osr" && source.humanoid ? [t("Import.GuessedHumanoid")] : []),
    ...(block.assumed?.includes("attack") ? [t("Import.AssumedAttack", { name: t("Creature.NewAttack") })] : []),
  ];
}

function kindOf(block: StatBlock): string {
  const type = game.i18n.localize(`TYPES.Actor.${block.type}`);
  if (isShipBlock(block)) return `${type} · ${t(`Ship.Size.${block.size}`)}`;
  return block.source ? t(`Import.From.${block.source.system}`) : type;
}

export function entryView({ id, block, problems, chosen, quick }: Entry, file: string, catalogue: Catalogue) {
  const counted = (name: string, count: number): string => (count === 1 ? name : `${count} × ${name}`);
  const harms = (["immune", "resistant", "vulnerable"] as const).flatMap((key) =>
    block[key].map((harm) => `${t(`FIELDS.${key}.label`)}: ${harmLabel(harm)}`),
  );
  return {
    id,
    chosen,
    name: block.name,
    kind: kindOf(block),
    scores: scoreViews(block).map((score) => ({ ...score, assumed: block.assumed?.includes(score.key) })),
    assumptions: assumptionsOf(block),
    // A character's armor is that of its items.
    character: block.type === "character",
    creature: block.type === "creature" && { detachment: block.detachment },
    osr: block.source?.system === "osr" && { humanoid: block.source.humanoid },
    switches:
      (quick || block.source?.system === "osr") &&
      SWITCH_NAMES.map((name) => ({ name, on: isSwitchedOn(block, name), label: t(`Import.Switch.${name}`) })),
    attacks: armsOf(block).map((made) => attackView(made, isShipBlock(block))),
    chips: [
      ...block.parts
        .filter(({ gun }) => !gun)
        .map(({ key, name, count }) => counted(catalogue.part(key)?.name ?? name, count)),
      ...block.things.map(({ name, count }) => counted(name, count)),
      ...(block.machine ? [t("FIELDS.machine.label")] : []),
      ...harms,
    ],
    formulas: formulasOf(block),
    problems: [...problemTexts(problems, file), ...warningsOf(block)],
    notes: block.notes.join("\n"),
    gist: block.notes[0]?.slice(0, 200),
  };
}
