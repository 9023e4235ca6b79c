import { cushion } from "../actions/bonuses.ts";
import { onsetNow } from "../actions/conditions.ts";
import { personOf } from "../data/actors/models.ts";

/** Conditions are dated and ended here, since the token's HUD and other modules toggle them too. */
export class PlerionEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { parent } = this;
    if (parent instanceof CONFIG.Actor.documentClass) this.updateSource({ flags: { plerion: onsetNow(parent) } });
  }

  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const { parent } = this;
    const person = parent instanceof CONFIG.Actor.documentClass && this.statuses.has("stimulated") && personOf(parent);
    if (person) await cushion(person, (ability) => Math.max(0, person.bonus(ability) - person.dose(ability)));
  }
}
