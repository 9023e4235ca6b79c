import { scoreAt } from "../data/actors/bars.ts";
import { personOf, vehicleOf } from "../data/actors/models.ts";

export class PlerionToken extends TokenDocument {
  /** Bars keep the stored paths, so that they can be typed on, but show the scores in play. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    const vehicle = vehicleOf(this.actor);
    if (vehicle && bar?.type === "bar" && bar.attribute === "hp") return { ...bar, value: vehicle.effective.hp };
    const person = personOf(this.actor);
    const score = bar && scoreAt(bar.attribute);
    if (!person || !score || bar?.type !== "bar") return bar;
    return { ...bar, value: person.effective[score], max: person.effectiveMax[score] };
  }
}
