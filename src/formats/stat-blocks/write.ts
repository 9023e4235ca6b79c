/** Writes a block as the book does, in Markdown that `parseStatBlocks` reads back as the same block. */
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES } from "../../rules/terms.ts";
import { type BlockAttack, type BlockPart, damageOf, isShipBlock, type StatBlock } from "./block.ts";
import { labelOf } from "./details.ts";
import { kindOf } from "./kinds.ts";
import {
  type BlockLanguage,
  CONDITION_TERMS,
  FORM_TERMS,
  HARM_TERMS,
  HULL,
  type Label,
  LABEL_TERMS,
  SCORE_TERMS,
  SIZE_TERMS,
  TAG_TERMS,
  TERRAIN_TERMS,
  WORD_TERMS,
} from "./lexicon.ts";
import { parseStatBlocks } from "./parse.ts";
import { listOf, partKeyOf } from "./parts.ts";
import { runsOf } from "./scores.ts";
import { tokenise } from "./tokens.ts";

const quoted = (text: string): string => `\`${text.replaceAll("`", "'")}\``;

const SCORES = "3 HP, 10 STR, 10 DEX, 10 WIL";

/** Text goes between backticks only if it would otherwise be taken for something else, which a trial shows. */
function guarded(text: string, trial: string, reading: (block: StatBlock) => string | undefined): string {
  const { blocks, problems } = parseStatBlocks(trial);
  const safe =
    blocks.length === 1 &&
    problems.length === 0 &&
    blocks.every((block) => !block.detachment && reading(block) === text);
  return safe && !text.includes("`") ? text : quoted(text);
}

const title = (text: string): string => guarded(text, `### ${text}\n${SCORES}`, ({ name }) => name);

const sentence = (text: string, label = ""): string =>
  label === "" && (labelOf(text) || runsOf(tokenise(text)).some(({ start }) => start < 3))
    ? quoted(text)
    : guarded(
        text,
        `### A\n${SCORES}\n- ${label}${text}\n- b`,
        ({ notes, description }) => (label ? description : notes)[0],
      );

function nameOf(text: string): string {
  const plain = listOf(text)[0]?.name === text && !/[\d()]/.test(text);
  return plain ? guarded(text, `### A\n${SCORES}, ${text} (d6)`, ({ attacks }) => attacks[0]?.name) : quoted(text);
}

function qualitiesOf(
  made: BlockAttack,
  language: BlockLanguage,
  usualForm: boolean,
  usualHarm: string = "kinetic",
): string {
  const damage = damageOf(made);
  const word = (key: Parameters<typeof WORD_TERMS.write>[0]): string => WORD_TERMS.write(key, language);
  const save = made.save && SCORE_TERMS.write(made.save, language);
  const words = [
    damage && (damage.dice.length > 0 ? formatDamage(damage) : `${damage.bonus} ${word("damage")}`),
    save && (language === "it" ? `${word("save")} su ${save}` : `${save} ${word("save")}`),
    made.inflicts && `${word("inflicts")} ${CONDITION_TERMS.write(made.inflicts, language)}`,
    ...[...(made.blast ? ["blast" as const] : []), ...made.tags].map((tag) => TAG_TERMS.write(tag, language)),
    made.bulky && word("bulky"),
    made.damageType !== usualHarm && HARM_TERMS.write(made.damageType, language),
    !usualForm && FORM_TERMS.write(made.form, language),
  ].filter(Boolean);
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}

function attackText(made: BlockAttack, language: BlockLanguage): string {
  const usual = kindOf(made.name);
  const usualForm = made.form === usual.form && (made.dice.length > 0 || made.save !== null);
  return nameOf(made.name) + qualitiesOf(made, language, usualForm, usual.damageType);
}

const times = (count: number): string => (count === 1 ? "" : `${count} × `);

/** A part of the referee's own is quoted, so that it is not taken for a pack entry of a like name. */
function partText(part: BlockPart, language: BlockLanguage): string {
  const usualForm = !part.gun || (part.key ? partKeyOf(part.name) === part.key : part.form === "turret");
  return `${times(part.count)}${part.key ? part.name : quoted(part.name)}${qualitiesOf(part, language, usualForm)}`;
}

function statLine(block: StatBlock, language: BlockLanguage): string {
  const ship = isShipBlock(block);
  const score = (value: number | string, key: Parameters<typeof SCORE_TERMS.write>[0]): string =>
    `${value} ${SCORE_TERMS.write(key, language)}`;
  return [
    ship && SIZE_TERMS.write(block.size, language),
    block.type === "vehicle" && TERRAIN_TERMS.write(block.terrain, language),
    ship ? `${block.hp} ${HULL[language]}` : score(block.hp, "hp"),
    score(block.armor, "armor"),
    ...(ship ? SHIP_ABILITIES : ABILITIES).map((key) => score(block.abilities[key] ?? 10, key)),
    block.load && score(`${block.load.used}/${block.load.max}`, "load"),
    ...[...block.attacks, ...block.specials].map((made) => attackText(made, language)),
    block.detachment && WORD_TERMS.write("detachment", language),
    block.machine && WORD_TERMS.write("machine", language),
  ]
    .filter(Boolean)
    .join(", ");
}

export function writeStatBlock(block: StatBlock, language: BlockLanguage): string {
  const labelled = (label: Label, entries: readonly string[], about = ""): string[] =>
    entries.length > 0 ? [`${LABEL_TERMS.write(label, language)}${about}: ${entries.join(", ")}`] : [];
  const prose = (label: Label, paragraphs: readonly string[], about = ""): string[] =>
    paragraphs.filter(Boolean).flatMap((text) => labelled(label, [sentence(text, "Appearance: ")], about));
  const parts = (guns: boolean): string[] =>
    block.parts.filter(({ gun }) => gun === guns).map((part) => partText(part, language));
  const things = (talents: boolean): string[] =>
    block.things
      .filter(({ type }) => (type === "talent") === talents)
      .map(({ name, count }) => times(count) + nameOf(name));
  const arms = [...block.attacks, ...block.specials, ...block.parts.toSorted((a, b) => Number(b.gun) - Number(a.gun))];
  const bullets = [
    ...prose("description", block.description),
    ...block.notes.map((text) => sentence(text)),
    ...labelled("weapons", parts(true)),
    ...labelled("modules", parts(false)),
    ...labelled("talents", things(true)),
    ...labelled("gear", things(false)),
    ...(["immune", "resistant", "vulnerable"] as const).flatMap((key) =>
      labelled(
        key,
        block[key].map((harm) => HARM_TERMS.write(harm, language)),
      ),
    ),
    ...labelled("numberAppearing", [block.numberAppearing].filter(Boolean)),
    ...(["price", "fuel", "passengers", "credits"] as const).flatMap((key) =>
      labelled(key, block[key] > 0 ? [String(block[key])] : []),
    ),
    ...arms.flatMap(({ name, description, effect }, at) => {
      const nth = arms.slice(0, at).filter((other) => other.name === name).length + 1;
      const about = ` (${nameOf(name)})${nth > 1 ? ` #${nth}` : ""}`;
      return [...prose("detail", description, about), ...prose("effect", [effect], about)];
    }),
  ];
  return [`### ${title(block.name)}`, statLine(block, language), ...bullets.map((text) => `- ${text}`)].join("\n");
}
