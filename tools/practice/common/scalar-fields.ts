/** Fields that hold one value. */
import { DataField, type FieldOptions } from "./field.ts";
import { fail } from "./strict.ts";
import { isId } from "./utils.ts";

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  protected override cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override check(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be a positive number" : undefined;
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cast(value: unknown): unknown {
    // Foundry would store "[object Object]"; leaving it uncast makes validation name the path.
    if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") return value;
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override check(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return this.checkText(value);
  }

  protected checkText(_text: string): string | undefined {
    return undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

class OptionalString extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends OptionalString {
  declare categories: string[];
  declare base64: boolean | undefined;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.categories?.length || this.categories.some((category) => !(category in EXTENSIONS))) {
      fail(`A FilePathField needs categories from ${Object.keys(EXTENSIONS).join(", ")}.`);
    }
  }

  protected override checkText(text: string): string | undefined {
    if (text.startsWith("data:")) return this.base64 ? undefined : "may not be a data URL";
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    const known = this.categories.some((category) => EXTENSIONS[category]?.includes(extension));
    return known ? undefined : `"${text}" does not have a valid file extension`;
  }
}

export class ColorField extends OptionalString {
  protected override checkText(text: string): string | undefined {
    return /^#[0-9a-f]{6}$/i.test(text) ? undefined : "must be a colour such as #a1b2c3";
  }
}

export class DocumentIdField extends OptionalString {
  protected override cast(value: unknown): unknown {
    return super.cast(typeof value === "object" && value && "_id" in value ? value._id : value);
  }

  protected override checkText(text: string): string | undefined {
    return isId(text) ? undefined : "must be an id of 16 letters or digits";
  }
}

export class DocumentUUIDField extends OptionalString {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override checkText(text: string): string | undefined {
    const parts = text.split(".").slice(text.startsWith("Compendium.") ? 3 : 0);
    if (parts.length < 2 || parts.length % 2 || !isId(parts.at(-1))) return `"${text}" is not a valid UUID`;
    if (this.type && parts.at(-2) !== this.type) return `must be the UUID of a ${this.type}`;
    if (this.embedded === undefined || this.embedded === parts.length > 2) return undefined;
    return `must ${this.embedded ? "" : "not "}be the UUID of an embedded document`;
  }
}
