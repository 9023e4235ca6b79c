/** Tokens. An unlinked one builds a synthetic actor, with its base's id, from the base and its own delta. */
import * as f from "./fields.ts";
import { TypeDataModel } from "../../common/data-model.ts";
import { applyDelta } from "../../common/delta.ts";
import type { DataField } from "../../common/field.ts";
import { NumberField, StringField } from "../../common/scalar-fields.ts";
import { type Data, getProperty } from "../../common/utils.ts";
import { objectOf, type Token } from "../core/canvas.ts";
import { configOf, DISPLAY_MODES } from "../core/config.ts";
import { isV14, session, systemPackage } from "../core/session.ts";
import { all, me } from "../core/world.ts";
import type { Actor } from "./actor.ts";
import { type Combatant, currentCombat } from "./combat.ts";
import { Document } from "./document.ts";

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

function sharedFields(): f.Schema {
  const display = (): DataField => f.number(DISPLAY_MODES.NONE, { choices: Object.values(DISPLAY_MODES) });
  const bar = (key: string): DataField => {
    const initial = (): unknown => systemPackage().manifest[key] ?? null;
    return f.group({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  };
  return {
    ...f.stored("alpha light detectionModes occludable ring turnMarker movementAction"),
    lockRotation: f.flag(),
    rotation: f.number(0),
    sight: f.group({
      ...f.stored("angle visionMode color attenuation brightness saturation contrast"),
      enabled: f.flag(),
      range: new NumberField({ required: true, nullable: true, min: 0, initial: 0 }),
    }),
    name: f.text(),
    actorLink: f.flag(),
    displayName: display(),
    displayBars: display(),
    disposition: f.number(-1, { choices: [-2, -1, 0, 1] }),
    width: f.number(1, { positive: true }),
    height: f.number(1, { positive: true }),
    texture: f.group({
      ...f.stored("anchorX anchorY offsetX offsetY fit scaleX scaleY rotation tint alphaThreshold"),
      src: f.image("icons/svg/mystery-man.svg"),
    }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
    flags: f.object(),
  };
}

export function prototypeTokenField(): DataField {
  return f.group({ ...sharedFields(), appendNumber: f.flag(), prependAdjective: f.flag(), randomImg: f.flag() });
}

const synthetic = new WeakMap<TokenDocument, { actor: Actor | null; stamp: string }>();

function syntheticActor(token: TokenDocument, base: Actor): Actor | null {
  const stamp = `${base.id} ${base.revision} ${JSON.stringify(token._source.delta)}`;
  const known = synthetic.get(token);
  if (known?.stamp === stamp) return known.actor;
  // Recorded first, because the actor's own preparation may ask its token for it.
  const entry = { actor: known?.actor?.id === base.id ? known.actor : null, stamp };
  synthetic.set(token, entry);
  const { documentClass } = configOf("Actor");
  const merged = applyDelta(base._source, token._source.delta as Data);
  try {
    const source = documentClass.sourceFrom(merged, true);
    if (entry.actor) entry.actor.replaceSource(source);
    else entry.actor = new documentClass(source, { parent: token, shared: true }) as Actor;
  } catch (error) {
    f.warnInvalid("Actor", merged, error);
    entry.actor = null;
  }
  return entry.actor;
}

export class TokenDocument extends Document {
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare sight: { enabled: boolean; range: number | null };
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null };

  static override documentName = "Token";

  static override defineSchema(): f.Schema {
    return {
      ...sharedFields(),
      ...f.stored(`_stats elevation locked shape ${isV14 ? "level" : ""}`.trim()),
      _id: f.id(),
      actorId: f.id(),
      delta: f.object(),
      hidden: f.flag(),
      x: f.number(0, { integer: true }),
      y: f.number(0, { integer: true }),
      sort: f.number(0),
    };
  }

  static async createCombatants(tokens: TokenDocument[]): Promise<Document[]> {
    const scene = tokens[0]?.parent?.id;
    const combat = currentCombat() ?? (await configOf("Combat").documentClass.create({ scene, active: true }));
    const data = tokens
      .filter(({ inCombat }) => !inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return (await combat?.createEmbeddedDocuments("Combatant", data)) ?? [];
  }

  get baseActor(): Actor | undefined {
    return all("Actor").get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base) return null;
    return this.actorLink ? base : syntheticActor(this, base);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** It answers for this client's user. */
  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(me(), "OBSERVER");
  }

  get object(): Token | null {
    return objectOf(this);
  }

  get combatant(): Combatant | null {
    return currentCombat()?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative ?? (getProperty(this, `${barName}.attribute`) as string | null);
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const held = getProperty(system, attribute);
    const isStored = (path: string): boolean =>
      !(system instanceof TypeDataModel) || system.schema.getField(path) instanceof NumberField;
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: isStored(attribute) };
    if (typeof held !== "object" || !held || !("value" in held) || !("max" in held)) return null;
    const [value, max] = [Math.trunc(Number(held.value)), Math.trunc(Number(held.max))];
    return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (active) await TokenDocument.createCombatants([this]);
    else await this.combatant?.delete();
    return this.inCombat;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== session.userId) return;
    for (const combat of all("Combat"))
      for (const combatant of combat.getCombatantsByToken(this)) void combatant.delete();
  }
}
