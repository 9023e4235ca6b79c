import * as classes from "../rules/classes.ts";
import * as v from "valibot";
import { Refusal } from "../../../common/refusal.ts";
import { DocumentIdSchema } from "../../../common/schemas.ts";
import { MAX_NAME } from "../../../rules/terms.ts";
import { keyOf } from "../../shared/language.ts";
import { packItems } from "../../shared/packs.ts";
import { parsed } from "../../shared/requests.ts";
import { isOn } from "../../shared/settings.ts";
import { refusal, type Run, toolkit } from "../../shared/system.ts";
import { portraitPath } from "../defaults.ts";
import { ADVENTURER, dataAs, SpiritData } from "../models.ts";
import { hitDice, hpFrom } from "../rules/health.ts";
import { ABILITIES, ATTRIBUTES, CLASSES, type ClassKey, SKILLS } from "../rules/terms.ts";

const PORTRAITS: Record<ClassKey, string> = {
  fighter: "barbarian",
  thief: "cloak-dagger",
  cleric: "monk-face",
  wizard: "wizard-face",
  ranger: "bowman",
  custom: "hooded-assassin",
};

export const portraitOf = (classKey: ClassKey): string => portraitPath(PORTRAITS[classKey]);

const D6s = v.array(v.picklist([1, 2, 3, 4, 5, 6]));

/** `id` becomes the actor's, so that asking twice makes one. */
const Order = v.object({
  id: DocumentIdSchema,
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME)),
  class: v.picklist(CLASSES),
  dice: v.object(classes.perAttribute(() => v.pipe(D6s, v.length(2)))),
  hitDice: D6s,
  skills: v.array(v.picklist(SKILLS)),
  abilities: v.array(v.picklist(ABILITIES)),
  spirits: v.array(v.string()),
  rerolls: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export function mayCreate(user: User.Implementation): boolean {
  return isOn("dungeons") && (user.isGM || game.settings.get("plerion", "playersCreate"));
}

export const runCreation: Run = async (request, user, audience) => {
  const order = parsed(Order, request);
  const { id, name, skills, abilities } = order;
  if (!mayCreate(user)) throw refusal("Dungeons.Refused.NotYours");
  if (!game.user.can("ACTOR_CREATE")) throw refusal("Shared.NoReferee");
  if (game.actors.has(id)) return;
  const attributes = classes.attributesFrom(order.dice);
  const known = (await packItems("spirits")).filter((item) =>
    order.spirits.includes(dataAs(item, SpiritData)?.key ?? ""),
  );
  const legal =
    classes.satisfies(classes.skillMenu(order.class), skills) &&
    classes.satisfies(classes.abilityMenu(order.class), abilities) &&
    order.hitDice.length === hitDice(attributes.con, 1) &&
    known.length === (abilities.includes("summon") ? classes.STARTING_SPIRITS : 0);
  if (!legal) throw new Refusal("BadRequest");

  const [hp, img] = [hpFrom(order.hitDice, abilities), portraitOf(order.class)];
  const { OWNER, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const system: object = {
    class: order.class,
    attributes,
    skills,
    abilities,
    hp: { value: hp, max: hp },
    silver: classes.STARTING_SILVER,
  };
  const items = known.map((item) => ({ ...game.items.fromCompendium(item), _id: foundry.utils.randomID() }));
  const ownership = { default: LIMITED, [user.id ?? ""]: OWNER };
  await Actor.implementation.create(
    { _id: id, type: ADVENTURER, name, img, system, items, ownership },
    { keepId: true },
  );

  const lines = ATTRIBUTES.map((each) => ({
    key: keyOf(`Dungeons.Attribute.${each}.Rolled`),
    words: { value: attributes[each] },
    dice: order.dice[each],
  }));
  const health = { key: keyOf("Dungeons.Report.Hp"), words: { hp }, dice: order.hitDice };
  const again = order.rerolls > 0 ? [{ key: keyOf("Dungeons.Report.Rerolls"), words: { times: order.rerolls } }] : [];
  const title = { key: keyOf("Dungeons.Report.Made"), words: { name } };
  await (await toolkit()).postReport({ img, title, lines: [...lines, health, ...again] }, { audience });
};
