import * as v from "valibot";
import { afterPartsChange, clampUncovered } from "../actions/characters/effects.ts";
import type { AttackOptions, DamageOptions } from "../actions/combat/attack.ts";
import { allowsChange } from "../actions/inventory/slot-limit.ts";
import type { SaveOptions, SaveOutcome } from "../actions/saves/saves.ts";
import { allowsName } from "../common/input-parsing.ts";
import { originUpdate } from "../common/origins.ts";
import { showingRefusals } from "../common/refusal.ts";
import { effectBonus, isRecord } from "../common/stored.ts";
import { scoreAt } from "../data/actors/bars.ts";
import { actorArtwork, actorDefaults } from "../data/actors/defaults.ts";
import { characterOf, personOf, vehicleOf } from "../data/actors/models.ts";
import { reshapeActor } from "../data/migrations/tokens.ts";
import { dayTime } from "../platform/clock.ts";
import { load } from "../platform/lazy.ts";
import type { Rest } from "../rules/characters/rest.ts";
import type { Receipt } from "../rules/combat/receipts.ts";
import { type ShipAbility, SIZES } from "../rules/ships/terms.ts";
import type { Ability } from "../rules/terms.ts";
import { dayOf } from "../rules/time/clock.ts";
import { prompts } from "./prompts.ts";

const LoadChange = v.partial(v.object({ size: v.picklist(SIZES), fuel: v.number(), passengers: v.number() }));

/** Its own methods resolve to null, after telling the user why, when they are refused. */
export class PlerionActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = actorArtwork(data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    reshapeActor(source);
    return super.migrateData(source);
  }

  /** Adds each ability in play by its short name. Foundry 14 also asks before those have been worked out. */
  override getRollData(): Record<string, unknown> {
    const data: Record<string, unknown> = Object.fromEntries(Object.entries(this.system));
    const { hp: _hp, armor: _armor, ...abilities } = isRecord(data.effective) ? data.effective : {};
    return { ...data, ...abilities, ...(personOf(this) && { psionicsInhibited: personOf(this)?.psionicsInhibited }) };
  }

  rollSave(ability: Ability | ShipAbility, options: SaveOptions = {}): Promise<SaveOutcome | null> {
    return showingRefusals(async () =>
      (await load("actions/saves/saves")).rollSave(this, ability, { stance: options.stance }),
    );
  }

  /** Attacks with one of its weapons, or with bare hands. */
  rollAttack(
    weapon: Item.Implementation | null = null,
    options?: AttackOptions,
  ): Promise<ChatMessage.Implementation | null> {
    return showingRefusals(async () => (await load("actions/combat/attack")).rollAttack(this, weapon, options));
  }

  /** Takes damage before armor. A critical save is left waiting on the card. */
  applyDamage(roll: number | Roll, options?: DamageOptions): Promise<Receipt | null> {
    return showingRefusals(async () => (await load("actions/combat/attack")).applyDamage(this, roll, options));
  }

  /** A short rest, a safe night or a week with care. The clock does not move. */
  async rest(rest: Rest = "short"): Promise<void> {
    const { requestRest } = await load("actions/time/rest");
    await showingRefusals(() => requestRest([this], rest));
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const { editAffectedBar, editBar } = await load("actions/characters/scores");
    if (vehicleOf(this) && attribute === "hp" && isDelta && value < 0) {
      await showingRefusals(() => editBar(this, "hp", value, true));
      return this;
    }
    const score = personOf(this) && scoreAt(attribute);
    const path = isBar ? `${attribute}.value` : attribute;
    if (!score && effectBonus(this, path) === 0) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    if (Number.isFinite(value))
      await showingRefusals(() =>
        score ? editBar(this, score, value, isDelta) : editAffectedBar(this, path, value, isDelta),
      );
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    // An actor given no rights holds the default that all later ones share, and `updateSource` would change that.
    this._source.ownership = { ...this._source.ownership };
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!(await allowsName(this.name))) return false;
    this.updateSource(actorDefaults(data));
    // What keeps its id is no copy, but the same actor in a new place, as a prize is.
    const mayBeCopy = !this.pack && !options.keepId && (this._stats.duplicateSource ?? vehicleOf(this));
    if (mayBeCopy) this.updateSource((await load("actions/characters/copies")).copyChanges(this));
    if (!this.pack) this.updateSource(originUpdate("Actor", data, options));
    // Nobody owes for the days before they came, a copy or an import included.
    if (this.type === "character" && !this.pack) this.updateSource({ system: { joinedOn: dayOf(dayTime()) } });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (changed.name && changed.name !== this.name) {
      if (!(await allowsName(changed.name))) return false;
      Object.assign(options, { plerionName: this.name });
    }
    const slots = foundry.utils.getProperty(changed, "system.slots");
    // An import brings its own items, which the old ones say nothing about.
    if (changed.items) return;
    clampUncovered(this, changed);
    if (characterOf(this)?.away && foundry.utils.getProperty(changed, "system.away") === false)
      foundry.utils.setProperty(changed, "system.joinedOn", dayOf(dayTime()));
    // Tokens that are yet to be placed follow a new name, unless they were given their own.
    if (changed.name && !this.isToken && !changed.prototypeToken && this.prototypeToken.name === this.name)
      changed.prototypeToken = { name: changed.name };
    if (
      typeof slots === "number" &&
      !(await allowsChange(this, { slots: slots + effectBonus(this, "slots") }, prompts))
    )
      return false;
    const ship = v.safeParse(LoadChange, changed.system);
    if (
      vehicleOf(this) &&
      ship.success &&
      Object.keys(ship.output).length > 0 &&
      !(await allowsChange(this, { ship: ship.output }, prompts))
    )
      return false;
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (userId === game.user.id && foundry.utils.hasProperty(changed, "system.state")) void afterPartsChange(this);
    const before: unknown = Reflect.get(options, "plerionName");
    if (typeof before === "string" && !this.pack)
      void load("actions/characters/copies").then(({ followRename }) =>
        followRename(this, before, userId === game.user.id),
      );
  }
}
