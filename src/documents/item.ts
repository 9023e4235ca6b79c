import * as v from "valibot";
import { afterEffectsEnd } from "../actions/characters/effects.ts";
import type { UseOptions } from "../actions/combat/item-strikes.ts";
import { beforeImplantsChange } from "../actions/cybernetics/bonuses.ts";
import { allowsChange, askToMakeRoom } from "../actions/inventory/slot-limit.ts";
import { allowsName } from "../common/input-parsing.ts";
import { showingRefusals } from "../common/refusal.ts";
import { iconPath } from "../common/templates.ts";
import { scoresRaisedBy } from "../data/items/working.ts";
import { load } from "../platform/lazy.ts";
import { signWrite } from "../platform/tabs.ts";
import { BONUS_SCORES } from "../rules/combat/item-effects.ts";
import { prompts } from "./prompts.ts";

const ICONS: Partial<Record<string, string>> = {
  weapon: "pistol-gun",
  armor: "kevlar-vest",
  gear: "cargo-crate",
  implant: "techno-heart",
  talent: "psychic-waves",
  fatigue: "tired-eye",
  scar: "scar-wound",
  module: "circuitry",
  cargo: "wooden-crate",
  archetype: "id-card",
};

const ScoresSchema = v.fallback(v.array(v.picklist(BONUS_SCORES)), []);

/** An implant whose installation is rolled back was never in, so it leaves no harm behind. */
const isRollback = (operation: object): boolean => "plerionUndo" in operation;

/** The slot limit is checked on whole operations, since several items may each fit alone and not together. */
export class PlerionItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const icon = ICONS[data?.type ?? ""];
    return icon ? { img: iconPath(icon) } : super.getDefaultArtwork(data);
  }

  /** Its own fields over its owner's, and again under `item`. */
  override getRollData(): Record<string, unknown> {
    const item = Object.fromEntries(Object.entries(this.system));
    return { ...this.actor?.getRollData(), ...item, item };
  }

  /** A weapon attacks, a talent or a kit is used, a ration is eaten; anything else is shown in the chat. */
  use(options?: UseOptions): Promise<ChatMessage.Implementation | null> {
    return showingRefusals(async () => (await load("documents/item-use")).useItem(this, options));
  }

  protected static override async _preCreateOperation(
    items: Item.Implementation[],
    operation: foundry.abstract.Document.Database.PreCreateOperationStatic<Item.Database.Create>,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreateOperation(items, operation, user)) === false) return false;
    signWrite(operation);
    // A plan keeps its ids, and moves items whose names may be from before the limit.
    for (const { name } of operation.keepId ? [] : items) if (!(await allowsName(name))) return false;
    if (!(await allowsChange(items[0]?.actor, { items }, prompts))) return false;
  }

  protected static override async _preUpdateOperation(
    items: Item.Implementation[],
    operation: Item.Database.Update,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateOperation(items, operation, user)) === false) return false;
    for (const { _id, name } of operation.updates.flatMap((update) => update ?? []))
      if (name && name !== items.find(({ id }) => id === _id)?.name && !(await allowsName(name))) return false;
    const actor = items[0]?.actor;
    if (!actor) return;
    signWrite(operation);
    // An edit may take a bonus away, after which the item no longer says which.
    Object.assign(operation, { plerionBonuses: items.flatMap(scoresRaisedBy) });
    const changed = items.map((item) => {
      const update = operation.updates.find((each) => each?._id === item.id);
      return item.clone(update ?? {}, { keepId: true });
    });
    if (!(await allowsChange(actor, { items: changed }, prompts))) return false;
    if (!isRollback(operation)) await beforeImplantsChange(items, changed);
  }

  protected static override async _preDeleteOperation(
    items: Item.Implementation[],
    operation: Item.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDeleteOperation(items, operation, user)) === false) return false;
    if (!(await allowsChange(items[0]?.actor, { removed: items }, prompts))) return false;
    if (!isRollback(operation)) await beforeImplantsChange(items, []);
  }

  protected override _onCreate(data: Item.CreateData, options: Item.Database.OnCreateOperation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.type === "fatigue") void askToMakeRoom(this.actor, userId, options, prompts);
  }

  protected override _onUpdate(
    changed: Item.UpdateData,
    options: Item.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const grew = foundry.utils.hasProperty(changed, "system.quantity");
    if (this.type === "fatigue" && grew) void askToMakeRoom(this.actor, userId, options, prompts);
    const before = v.parse(ScoresSchema, Reflect.get(options, "plerionBonuses"));
    if (this.actor && userId === game.user.id)
      void afterEffectsEnd(this.actor, this.effects, [...before, ...scoresRaisedBy(this)]);
  }

  protected override _onDelete(options: Item.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (this.actor && userId === game.user.id) void afterEffectsEnd(this.actor, this.effects, scoresRaisedBy(this));
  }
}
