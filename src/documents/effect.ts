import { afterEffectsEnd } from "../actions/characters/effects.ts";
import { keepScoresAboveZero } from "../actions/cybernetics/bonuses.ts";
import { actorHolding } from "../common/holdings.ts";
import { personOf } from "../data/actors/models.ts";
import { currentOnset } from "../data/conditions.ts";
import { isWorking } from "../data/items/working.ts";
import { hasConditionalIcon, iconAlwaysShown } from "../platform/version.ts";

function followEnd(effect: ActiveEffect.Implementation, userId: string): void {
  const actor = actorHolding(effect);
  if (actor && userId === game.user.id) void afterEffectsEnd(actor, [effect]);
}

/** Conditions are dated and ended here, since the token's HUD and other modules toggle them too. */
export class PlerionEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An item's effect reaches its owner only while the item is worn or working. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof CONFIG.Item.documentClass && !isWorking(this.parent));
  }

  /** 14 gives no icon to a status that was stored without `showIcon`, as all are that come from 13. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.statuses.size > 0 && hasConditionalIcon(this)) Object.assign(this, iconAlwaysShown());
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { parent } = this;
    // A rollback puts a condition back with the onset that it had.
    if (parent instanceof CONFIG.Actor.documentClass && !("noHook" in options && options.noHook))
      this.updateSource({ flags: { plerion: currentOnset(parent, [...this.statuses][0]) } });
  }

  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const { parent } = this;
    const person = parent instanceof CONFIG.Actor.documentClass && this.statuses.has("stimulated") && personOf(parent);
    if (person)
      await keepScoresAboveZero(person, (ability) => Math.max(0, person.bonus(ability) - person.dose(ability)));
  }

  protected override _onUpdate(
    changed: ActiveEffect.UpdateData,
    options: ActiveEffect.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    followEnd(this, userId);
  }

  protected override _onDelete(options: ActiveEffect.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    followEnd(this, userId);
  }
}
