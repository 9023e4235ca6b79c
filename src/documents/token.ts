import { scoreAt } from "../data/actors/bars.ts";
import { personOf, vehicleOf } from "../data/actors/models.ts";
import { FORMAT_VERSION } from "../data/format.ts";
import { deltaOf } from "../data/migrations/outdated.ts";

export class PlerionToken extends TokenDocument {
  /** A token with no data of its own yet will get it in this format. No stamp means the first. */
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const fresh = foundry.utils.isEmpty(deltaOf(this).system) && { formatVersion: FORMAT_VERSION };
    this.updateSource({ flags: { plerion: { tokenFormat: FORMAT_VERSION, ...fresh } } });
  }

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
