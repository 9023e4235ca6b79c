/** The chances in the tooltips of a sheet's saves and weapons. */
import { plainSaveStance } from "../../actions/saves/saves.ts";
import { dataOf } from "../../common/dom.ts";
import { formatChance, t } from "../../common/language.ts";
import { personOf, vehicleOf } from "../../data/actors/models.ts";
import { saveTitle } from "../../platform/labels.ts";
import { saveChance } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { HIT_OUTCOMES, type HitChances } from "../../rules/odds/chances.ts";
import { SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";
import { chancesAgainst, type Mark, visibleMarks } from "./inputs.ts";

const MOST_TARGETS = 4;

function saveText(actor: Actor.Implementation, ability: string | undefined): string {
  const ofPerson = isOneOf(ABILITIES, ability);
  if (!ofPerson && !isOneOf(SHIP_ABILITIES, ability)) return "";
  const score = ofPerson ? personOf(actor)?.saveScore(ability) : vehicleOf(actor)?.saveScore(ability);
  const chances = Object.fromEntries(
    STANCES.map((stance) => [stance, formatChance(saveChance(score ?? 0, plainSaveStance(actor, ability, stance)))]),
  );
  return t("Vitals.SaveHint", { save: t("Odds.Save", { save: saveTitle(ability), ...chances }) });
}

function hitText(chances: HitChances, { name, defence }: Mark): string {
  const words = Object.fromEntries(HIT_OUTCOMES.map((outcome) => [outcome, formatChance(chances[outcome])]));
  const kind = defence.vehicle
    ? "vehicle"
    : defence.detachment
      ? "detachment"
      : defence.scars
        ? "character"
        : "creature";
  return t(`Odds.Hit.${kind}`, { name, ...words });
}

/** Brings every tooltip of a sheet up to date. */
export function showOdds(actor: Actor.Implementation, sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLElement>("[data-action=rollSave]"))
    button.dataset.tooltipText = saveText(actor, button.dataset.ability);
  const marks = visibleMarks().slice(0, MOST_TARGETS);
  for (const row of sheet.querySelectorAll<HTMLElement>(".attack-roll, .part .item-name, [data-action=useItem]")) {
    const weapon = actor.items.get(dataOf(row, "item-id") ?? "") ?? null;
    const lines = marks.flatMap((mark) => {
      const chances = chancesAgainst(actor, weapon, mark);
      return chances ? hitText(chances, mark) : [];
    });
    if (lines.length > 0) row.dataset.tooltipText = lines.join(" ");
    else delete row.dataset.tooltipText;
  }
}
