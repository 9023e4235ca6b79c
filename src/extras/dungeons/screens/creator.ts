import * as rules from "../rules/classes.ts";
import type { Clicks } from "../../../common/clicks.ts";
import type { Control } from "../../../common/dom.ts";
import { readName } from "../../../common/input-parsing.ts";
import { formatSigned } from "../../../common/language.ts";
import { openSheet } from "../../../common/lookup.ts";
import { enqueue } from "../../../common/queue.ts";
import { showWindow, ToolWindow, windowOptions } from "../../../common/tool-window.ts";
import { type Dice, pickOne, seededDice } from "../../../rules/dice/seeded.ts";
import { isOneOf, MAX_NAME } from "../../../rules/terms.ts";
import { t } from "../../shared/language.ts";
import { openJournal, packItems } from "../../shared/packs.ts";
import { MODULE_ID } from "../../shared/settings.ts";
import { refusal, submit, toolkit } from "../../shared/system.ts";
import { renderTemplate } from "../../shared/templates.ts";
import { dataAs, SpiritData } from "../models.ts";
import { mayCreate, portraitOf } from "../play/creation.ts";
import { hitDice, hpFrom } from "../rules/health.ts";
import { ABILITIES, type Ability, ATTRIBUTES, CLASSES, type ClassKey, type Skill, SKILLS } from "../rules/terms.ts";
import { abilityView } from "./actor-view.ts";
import { domainsOf } from "./words.ts";

interface Rolled {
  dice: ReturnType<typeof rules.rollAttributes>;
  hitDice: number[];
}

async function rollScores(): Promise<Rolled> {
  const { rollDice } = await toolkit();
  const d6s = async (length: number): Promise<number[]> => (await rollDice(Array.from({ length }, () => 6))).results;
  const results = await d6s(ATTRIBUTES.length * 2);
  const dice = rules.rollAttributes(() => results.shift() ?? 1);
  return { dice, hitDice: await d6s(hitDice(rules.attributesFrom(dice).con, 1)) };
}

/** It opens on a whole adventurer, and every click leaves a legal one. */
class Creator extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("extras dungeons", "PLERION_EXTRAS.Dungeons.Creator.Title", 820, 660);

  /** The actor's id to be, so that pressing Create again after a time-out makes no second one. */
  readonly #id = foundry.utils.randomID();
  readonly #whim: Dice = seededDice(this.#id);
  readonly #pack: Item.Implementation[];
  #rolled: Rolled;
  #rerolls = 0;
  #name = pickOne(this.#whim, t("Dungeons.Creator.Names").split(", ")) ?? "";
  #class: ClassKey = "custom";
  #skills: Skill[] = [];
  #abilities: Ability[] = [];
  #spirits: string[];

  constructor(options: { id: string }, rolled: Rolled, pack: Item.Implementation[]) {
    super(options);
    [this.#rolled, this.#pack] = [rolled, pack];
    this.#spirits = rules.chooseAtRandom(this.#spiritMenu(), this.#whim);
    this.#become(pickOne(this.#whim, CLASSES.slice(0, -1)) ?? "custom");
  }

  protected readonly template = "dungeons/creator";
  protected override readonly renderTemplate = renderTemplate;
  protected readonly clicks: Clicks = {
    rules: () => openJournal("dungeons"),
    class: ({ dataset: { key } }) => isOneOf(CLASSES, key) && key !== this.#class && this.#become(key),
    skill: ({ dataset: { key } }) =>
      isOneOf(SKILLS, key) && (this.#skills = rules.chooseInstead(rules.skillMenu(this.#class), this.#skills, key)),
    ability: ({ dataset: { key } }) =>
      isOneOf(ABILITIES, key) &&
      (this.#abilities = rules.chooseInstead(rules.abilityMenu(this.#class), this.#abilities, key)),
    spirit: ({ dataset: { key = "" } }) =>
      (this.#spirits = rules.chooseInstead(this.#spiritMenu(), this.#spirits, key)),
    reroll: async () => {
      this.#rolled = await rollScores();
      this.#rerolls += 1;
    },
    create: () => enqueue(MODULE_ID, () => this.#create()),
  };

  #spiritMenu(): rules.Menu<string> {
    return {
      given: [],
      offered: this.#pack.flatMap((item) => dataAs(item, SpiritData)?.key ?? []),
      total: rules.STARTING_SPIRITS,
    };
  }

  #become(classKey: ClassKey): void {
    this.#class = classKey;
    this.#skills = rules.chooseAtRandom(rules.skillMenu(classKey), this.#whim);
    this.#abilities = rules.chooseAtRandom(rules.abilityMenu(classKey), this.#whim);
  }

  async #create(): Promise<void> {
    const choices = { class: this.#class, skills: this.#skills, abilities: this.#abilities };
    const spirits = this.#abilities.includes("summon") ? this.#spirits : [];
    const order = { id: this.#id, name: this.#name, ...choices, ...this.#rolled, spirits, rerolls: this.#rerolls };
    if (!(await submit("adventurer", order))) return;
    await this.close();
    await openSheet(game.actors.get(this.#id));
  }

  protected override onEdit({ value }: Control): void {
    this.#name = readName(value).trim();
  }

  protected view() {
    const [skills, abilities] = [rules.skillMenu(this.#class), rules.abilityMenu(this.#class)];
    const scores = rules.attributesFrom(this.#rolled.dice);
    const spirits = this.#pack.flatMap((item) => {
      const spirit = dataAs(item, SpiritData);
      if (!spirit) return [];
      return {
        key: spirit.key,
        name: item.name,
        img: item.img,
        hint: domainsOf(spirit).join(", "),
        on: this.#spirits.includes(spirit.key),
      };
    });
    return {
      name: this.#name,
      maxName: MAX_NAME,
      img: portraitOf(this.#class),
      classes: CLASSES.map((key) => ({ key, label: t(`Dungeons.Class.${key}`), on: key === this.#class })),
      attributes: ATTRIBUTES.map((key) => ({
        short: t(`Dungeons.Attribute.${key}.Short`),
        value: formatSigned(scores[key]),
        dice: this.#rolled.dice[key],
      })),
      hp: hpFrom(this.#rolled.hitDice, this.#abilities),
      hitDice: this.#rolled.hitDice,
      skillCount: skills.total - skills.given.length,
      skills: SKILLS.map((key) => ({
        key,
        label: t(`Dungeons.Skill.${key}`),
        on: this.#skills.includes(key),
        given: skills.given.includes(key),
      })),
      abilityCount: abilities.total - abilities.given.length,
      abilities: abilities.offered.map((key) => ({
        ...abilityView(key),
        on: this.#abilities.includes(key),
        given: abilities.given.includes(key),
      })),
      spirits: this.#abilities.includes("summon") && spirits,
      silver: rules.STARTING_SILVER,
    };
  }
}

export function openCreator(): Promise<void> {
  if (!mayCreate(game.user)) throw refusal("Dungeons.Refused.NotYours");
  return showWindow(
    "dungeon-creator",
    async (options) => new Creator(options, await rollScores(), await packItems("spirits")),
  );
}
