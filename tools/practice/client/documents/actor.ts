/** Actors and their items. */
import * as f from "./fields.ts";
import { fail, strict } from "../../common/strict.ts";
import { type Data, getProperty, hasProperty } from "../../common/utils.ts";
import { canvas, type Token } from "../core/canvas.ts";
import { configOf } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/session.ts";
import { all } from "../core/world.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { applyEffects } from "./effect-changes.ts";
import { ActiveEffect } from "./effect.ts";
import { prototypeTokenField, type TokenDocument } from "./token.ts";

interface Artwork {
  img: string;
  texture?: { src: string };
}

export class Item extends Document {
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): f.Schema {
    const img = f.image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img);
    return { ...f.listed(), ...f.typed("Item"), img, effects: new f.EmbeddedField("ActiveEffect") };
  }

  static getDefaultArtwork(_data: Data): Artwork {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): object | undefined {
    return this.system;
  }
}

/** Raised at each rebuild, so that unlinked tokens know when their base has changed. */
const revisions = new WeakMap<Actor, number>();
const basePrepared = new WeakSet<Actor>();

export class Actor extends Document {
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare prototypeToken: Data & { name: string; actorLink: boolean; appendNumber: boolean };

  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static override defineSchema(): f.Schema {
    return {
      ...f.listed(),
      ...f.typed("Actor"),
      img: f.image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: prototypeTokenField(),
      items: new f.EmbeddedField("Item"),
      effects: new f.EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Artwork {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  /** The table's own. */
  get revision(): number {
    return revisions.get(this) ?? 0;
  }

  protected override _initialize(): void {
    revisions.set(this, this.revision + 1);
    this.statuses = new Set();
    super._initialize();
  }

  override prepareBaseData(): void {
    basePrepared.add(this);
  }

  override prepareEmbeddedDocuments(): void {
    if (isV14 && !basePrepared.delete(this)) fail("Actor#prepareBaseData must call super on Foundry 14.");
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    this.overrides = {};
    if (isV14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  applyActiveEffects(phase?: string): void {
    if (isV14 && !phase) fail("Actor#applyActiveEffects needs its phase on Foundry 14.");
    applyEffects(this, phase ?? "initial");
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  get itemTypes(): Record<string, Item[]> {
    const groups = f.typesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)] as const);
    return strict("Actor#itemTypes", Object.fromEntries(groups));
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get inCombat(): boolean {
    return all("Combat").some((combat) => combat.getCombatantsByActor(this).length);
  }

  getRollData(): object | undefined {
    return this.system;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = all("Scene").contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** On the viewed scene only. A base actor also answers for its unlinked copies. */
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument | null)[] {
    const tokens = this.getDependentTokens({ linked }).filter(({ parent }) => parent === canvas.scene);
    return asDocuments ? tokens : tokens.map(({ object }) => object);
  }

  async getTokenDocument(changes: Data = {}, { parent = null }: { parent?: Document | null } = {}): Promise<Document> {
    const {
      appendNumber,
      prependAdjective: _adjective,
      randomImg: _random,
      ...data
    } = this.toObject().prototypeToken as Data;
    data.name ||= this.name;
    if (appendNumber && !data.actorLink) {
      const taken = new Set(canvas.scene?.tokens.map(({ name }) => name));
      const numbered = (count: number): string => `${data.name as string} (${count})`;
      let count = 1;
      while (taken.has(numbered(count))) count++;
      data.name = numbered(count);
    }
    const token = new (configOf("Token").documentClass)({ ...data, actorId: this.id }, { parent });
    token.updateSource(changes);
    return token;
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const held = getProperty(this.system, attribute);
    const bar = held as { value: number; max: number };
    const next = isDelta ? (isBar ? bar.value : (held as number)) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), bar.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const effect = await (configOf("ActiveEffect").documentClass as typeof ActiveEffect).fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  override async _preCreate(data: Data, options: Data, user: object): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { img, texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const src = this.img === img ? (texture?.src ?? img) : this.img;
    const untouched = getProperty(this._source, "prototypeToken.texture.src") === Actor.DEFAULT_ICON;
    this.updateSource({
      prototypeToken: { name: this.prototypeToken.name || this.name, ...(untouched && { texture: { src } }) },
    });
  }

  override async _preUpdate(changes: Data, options: Data, user: object): Promise<boolean | void> {
    if (this.isToken && hasProperty(changes, "prototypeToken"))
      fail("A token's actor has no prototype token to update.");
    return super._preUpdate(changes, options, user);
  }
}
