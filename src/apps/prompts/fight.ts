import { rollAttack } from "../../actions/combat/attack.ts";
import { addToFight, enlist, foesWithNoMap } from "../../actions/combat/foes.ts";
import { attacksOf, profileOf } from "../../actions/combat/strikes.ts";
import { FOE_PACKS } from "../../actions/tables/roster.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { byName, notify, t } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { present, requireReferee } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { actorModel, vehicleOf } from "../../data/actors/models.ts";
import { packActors } from "../../platform/content.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { MAX_FOES } from "../../rules/tables/encounters.ts";
import { confirmAnyway } from "./care.ts";
import { chooseOne } from "./dialogs.ts";
import { askForm, askNumber } from "./form.ts";

export async function promptAddToFight(creature: Actor.Implementation): Promise<void> {
  const texts = { title: t("Fight.Add"), hint: t("Fight.Hint"), button: t("Fight.Add") };
  const count = await askNumber(texts, t("Fight.HowMany"), 1, MAX_FOES);
  if (count === null) return;
  const added = await addToFight(creature, count);
  notify("info", "Fight.Added", { names: added.map(({ name }) => name).join(", ") });
}

/** The world's own foes come first, and then the packs'. */
export async function promptFoes(combat: Combat.Implementation | undefined): Promise<void> {
  requireReferee();
  const isPattern = (actor: Actor.Implementation): boolean =>
    actor.type !== "character" &&
    actorModel(actor) !== null &&
    !vehicleOf(actor)?.ours &&
    !foesWithNoMap().includes(actor);
  const lists = [game.actors.filter(isPattern), ...(await Promise.all(FOE_PACKS.map(packActors)))];
  const all = lists.flatMap((list) => list.toSorted(byName));
  const answer = await askForm({
    title: t("Fight.AddFoes"),
    hint: t("Fight.Hint"),
    button: t("Fight.Add"),
    fields: [
      { name: "who", label: t("Fight.Who"), value: "", options: all.map(({ uuid, name }) => [uuid, name]) },
      { name: "count", label: t("Fight.HowMany"), value: 1 },
    ],
    read: (text) => ({
      who: present(all.find(({ uuid }) => uuid === text("who"))),
      count: readWhole(text("count"), 1, MAX_FOES),
    }),
  });
  if (!answer) return;
  const added = await addToFight(answer.who, answer.count);
  if (combat && game.combats.has(combat.id ?? "")) await enlist(combat, added);
  else notify("info", "Fight.Added", { names: added.map(({ name }) => name).join(", ") });
}

/** Attacks the targeted tokens, and asks with what only if there is a choice. */
export async function promptStrike(actor: Actor.Implementation): Promise<void> {
  if (!(await confirmAnyway(actor))) return;
  const choices = [...attacksOf(actor), ...(actor.type === "character" ? [null] : [])].map((weapon) => {
    const { damage } = profileOf(actor, weapon);
    return {
      value: weapon,
      label: weapon?.name ?? t("Attack.Unarmed"),
      img: weapon?.img ?? iconPath("punch"),
      detail: damage ? formatDamage(damage) : "",
    };
  });
  const label = t("Fight.Attack");
  const weapon = choices.length > 1 ? await chooseOne(label, nameOf(actor), label, choices) : choices[0]?.value;
  if (weapon !== undefined) await rollAttack(actor, weapon);
}
