/** Scenes, with their drawings, notes, walls and lights. The background is a field on v13 and belongs to a level on v14. */
import { ArrayField, ObjectField } from "../../common/nested-fields.ts";
import { ColorField } from "../../common/scalar-fields.ts";
import { ValidationError } from "../../common/field.ts";
import { type Data, getProperty } from "../../common/utils.ts";
import { canvas, viewScene } from "../core/canvas.ts";
import { isV14, session } from "../core/session.ts";
import { all } from "../core/world.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";
import type { TokenDocument } from "./token.ts";

function placed(others: string): f.Schema {
  const position = { x: f.number(0), y: f.number(0), sort: f.number(0) };
  return { ...f.basics(), ...position, ...f.stored(`${others} elevation${isV14 ? " levels" : ""}`) };
}

export class DrawingDocument extends Document {
  declare x: number;
  declare y: number;
  declare shape: { type: string; width: number | null; height: number | null; points: number[] };
  declare strokeWidth: number;
  declare strokeColor: string;
  declare strokeAlpha: number;
  declare fillType: number;
  declare fillColor: string;
  declare fillAlpha: number;
  declare text: string;
  declare textColor: string;
  declare fontSize: number;
  declare hidden: boolean;

  static override documentName = "Drawing";

  static override defineSchema(): f.Schema {
    const size = { width: f.number(null), height: f.number(null), radius: f.number(null) };
    return {
      ...placed("author rotation bezierFactor texture fontFamily textAlpha locked interface"),
      shape: f.group({ type: f.choice("r", "e", "c", "p"), ...size, points: new ArrayField(f.number(0)) }),
      strokeWidth: f.number(8, { integer: true, min: 0 }),
      strokeColor: new ColorField({ initial: "#ffffff" }),
      strokeAlpha: f.number(1),
      fillType: f.number(0, { choices: [0, 1, 2] }),
      fillColor: new ColorField({ initial: "#ffffff" }),
      fillAlpha: f.number(0.5),
      text: f.text(),
      textColor: new ColorField({ initial: "#ffffff" }),
      fontSize: f.number(48, { integer: true, min: 8, max: 256 }),
      hidden: f.flag(),
    };
  }

  static override validateJoint({ text, fillType, fillAlpha, strokeWidth, strokeAlpha }: Data): void {
    if (text || (fillType && fillAlpha) || (strokeWidth && strokeAlpha)) return;
    throw new ValidationError("A Drawing must have visible text, a visible fill or a visible line.");
  }
}

export class NoteDocument extends Document {
  declare x: number;
  declare y: number;
  declare entryId: string | null;
  declare pageId: string | null;
  declare text: string;
  declare iconSize: number;
  declare fontSize: number;
  declare texture: { src: string | null };

  static override documentName = "Note";

  static override defineSchema(): f.Schema {
    return {
      ...placed("fontFamily textAnchor textColor global"),
      entryId: f.id(),
      pageId: f.id(),
      text: f.text(),
      texture: f.group({ src: f.image("icons/svg/book.svg"), ...f.stored("tint") }),
      iconSize: f.number(40, { integer: true, min: 32 }),
      fontSize: f.number(32, { integer: true, min: 8, max: 128 }),
    };
  }

  get entry(): Document | undefined {
    return all("JournalEntry").get(this.entryId);
  }

  get page(): Document | undefined {
    return this.entry?.getEmbeddedDocument("JournalEntryPage", this.pageId ?? "");
  }

  get label(): string {
    return this.text || (this.page ?? this.entry)?.name || "Unknown";
  }
}

export class WallDocument extends Document {
  declare c: [number, number, number, number];
  declare door: number;
  declare ds: number;

  static override documentName = "Wall";

  static override defineSchema(): f.Schema {
    const sense = (): ReturnType<typeof f.number> => f.number(20, { choices: [0, 10, 20, 30, 40] });
    const third = (): ReturnType<typeof f.number> => f.number(0, { choices: [0, 1, 2] });
    return {
      ...f.basics(),
      ...(isV14 && f.stored("levels")),
      c: new ArrayField(f.number(0)),
      move: f.number(20, { choices: [0, 20] }),
      sight: sense(),
      light: sense(),
      sound: sense(),
      dir: third(),
      door: third(),
      ds: third(),
    };
  }

  static override validateJoint({ c }: Data): void {
    if (Array.isArray(c) && c.length === 4 && c.every(Number.isInteger)) return;
    throw new ValidationError("A Wall needs four whole coordinates.");
  }
}

export class AmbientLightDocument extends Document {
  declare x: number;
  declare y: number;
  declare config: { dim: number; bright: number; color: string | null };

  static override documentName = "AmbientLight";

  static override defineSchema(): f.Schema {
    const radius = (): ReturnType<typeof f.number> => f.number(0, { min: 0 });
    return {
      ...placed("rotation walls vision"),
      x: f.number(0, { integer: true }),
      y: f.number(0, { integer: true }),
      hidden: f.flag(),
      config: f.group({
        dim: radius(),
        bright: radius(),
        color: new ColorField(),
        alpha: f.number(0.5, {
          min: 0,
          max: 1,
        }),
      }),
    };
  }
}

export class Scene extends Document {
  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare grid: { type: number; size: number; distance?: number };
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare drawings: EmbeddedCollection<DrawingDocument>;
  declare notes: EmbeddedCollection<NoteDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare lights: EmbeddedCollection<AmbientLightDocument>;

  static override documentName = "Scene";

  static override defineSchema(): f.Schema {
    const level = { _id: "defaultLevel0000", name: "Level", background: {} };
    const backdrop: f.Schema = isV14
      ? { levels: new ArrayField(new ObjectField(), { min: 1, initial: [level] }), initialLevel: f.id() }
      : { background: f.object({ src: null }), backgroundColor: new ColorField() };
    return {
      ...f.listed(),
      ...backdrop,
      ...f.stored("navOrder navName thumb initial fog environment journal journalEntryPage"),
      active: f.flag(),
      navigation: f.flag(true),
      width: f.number(4000, { integer: true, positive: true }),
      height: f.number(3000, { integer: true, positive: true }),
      padding: f.number(0.25, { min: 0, max: 0.5 }),
      tokenVision: f.flag(true),
      grid: f.group({
        ...f.stored("style thickness color alpha distance units"),
        type: f.number(1),
        size: f.number(100, { integer: true, min: 20 }),
      }),
      tokens: new f.EmbeddedField("Token"),
      drawings: new f.EmbeddedField("Drawing"),
      notes: new f.EmbeddedField("Note"),
      walls: new f.EmbeddedField("Wall"),
      lights: new f.EmbeddedField("AmbientLight"),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  /** Padding surrounds the map and shifts every coordinate. */
  get dimensions(): Record<"width" | "height" | "size" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number> {
    const { size } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (side) => Math.ceil((side * this.padding) / size) * size,
    ) as [number, number];
    const whole = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    return { ...whole, size, sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
  }

  async view(): Promise<this> {
    viewScene(this);
    return this;
  }

  async activate(): Promise<Document | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  override async _preCreate(data: Data, options: Data, user: object): Promise<boolean | void> {
    if (!("active" in data) && !all("Scene").some(({ active }) => active)) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) takeOver(this, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) takeOver(this, userId);
  }
}

/** Activating a scene brings every user to it. */
function takeOver(scene: Scene, userId: string): void {
  viewScene(scene);
  if (userId !== session.userId) return;
  for (const other of all("Scene")) if (other !== scene && other.active) void other.update({ active: false });
}

export function backdropOf({ _source: source }: Scene): { src?: string; color?: string } {
  if (isV14) return getProperty(source, "levels.0.background") ?? {};
  return { src: getProperty(source, "background.src") as string, color: source.backgroundColor as string };
}
