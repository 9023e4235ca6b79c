/** The simpler documents: folders, journals, tables, macros and settings. */
import { ArrayField } from "../../common/nested-fields.ts";
import { DocumentUUIDField } from "../../common/scalar-fields.ts";
import { fail, knownOptions } from "../../common/strict.ts";
import { type Data, escapeHTML } from "../../common/utils.ts";
import { canvas } from "../core/canvas.ts";
import { MODE_SETTING } from "../core/config.ts";
import { showFault } from "../core/notifications.ts";
import { session } from "../core/session.ts";
import { settingChanged } from "../core/settings.ts";
import { all, me, packs } from "../core/world.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "./chat-message.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";

export class Folder extends Document {
  declare sorting: string;

  static override documentName = "Folder";

  static override defineSchema(): f.Schema {
    const { ownership: _ownership, ...listed } = f.listed();
    return { ...listed, ...f.stored("color description"), type: f.name(), sorting: f.choice("a", "m") };
  }

  get contents(): object[] {
    const pack = packs.get(this.pack);
    return pack
      ? pack.index.filter(({ folder }) => folder === this.id)
      : all(this.type).filter(({ folder }) => folder === this);
  }

  getSubfolders(recursive = false): Folder[] {
    const inner = (packs.get(this.pack)?.folders ?? all("Folder")).filter(({ folder }) => folder === this);
    return recursive ? inner.flatMap((each) => [each, ...each.getSubfolders(true)]) : inner;
  }
}

export class JournalEntryPage extends Document {
  declare text: { content: string };
  declare title: { show: boolean };
  declare src: string | null;

  static override documentName = "JournalEntryPage";

  static override defineSchema(): f.Schema {
    return {
      ...f.basics(),
      ...f.typed("JournalEntryPage", "text"),
      ...f.stored("image video category"),
      name: f.name(),
      title: f.group({ show: f.flag(true), level: f.number(1, { min: 1, max: 6 }) }),
      text: f.group({ content: f.text(), format: f.number(1), ...f.stored("markdown") }),
      src: f.image(),
      sort: f.number(0),
      ownership: f.ownership(-1),
    };
  }
}

export class JournalEntry extends Document {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): f.Schema {
    return { ...f.listed(), ...f.stored("categories"), pages: new f.EmbeddedField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(me(), "OBSERVER");
  }
}

export class TableResult extends Document {
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override documentName = "TableResult";

  static override defineSchema(): f.Schema {
    return {
      ...f.basics(),
      type: f.choice("text", "document"),
      name: f.text(),
      img: f.image(),
      description: f.text(),
      documentUuid: new DocumentUUIDField(),
      weight: f.number(1),
      range: new ArrayField(f.number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: f.flag(),
    };
  }
}

export function resultHTML({ name, description, documentUuid }: TableResult): string {
  const title = documentUuid
    ? `@UUID[${documentUuid}]{${escapeHTML(name)}}`
    : name && `<strong>${escapeHTML(name)}</strong>`;
  return `${title} ${description}`;
}

export class RollTable extends Document {
  declare formula: string;
  declare description: string;
  declare results: EmbeddedCollection<TableResult>;

  static override documentName = "RollTable";

  static override defineSchema(): f.Schema {
    return {
      ...f.listed(),
      img: f.image("icons/svg/d20-grey.svg"),
      description: f.text(),
      formula: f.text(),
      replacement: f.flag(true),
      displayRoll: f.flag(true),
      results: new f.EmbeddedField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  async roll({ roll: given }: { roll?: Roll } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await (given?.clone() ?? new Roll(this.formula || `1d${this.results.size}`)).evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw(options: { roll?: Roll; displayChat?: boolean } = {}): Promise<object> {
    knownOptions("RollTable#draw", options, ["roll", "displayChat", MODE_SETTING]);
    const { roll: given, displayChat = true, ...mode } = options;
    const { roll, results } = await this.roll({ roll: given });
    const content = `${await roll.render()}${results.map((result) => `<div>${resultHTML(result)}</div>`).join("")}`;
    if (displayChat) await roll.toMessage({ flavor: escapeHTML(this.name), content }, mode);
    return { roll, results };
  }
}

const AsyncFunction = (async () => undefined).constructor as new (
  ...code: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  declare command: string;

  static override documentName = "Macro";

  static override defineSchema(): f.Schema {
    return {
      ...f.listed(),
      type: f.choice("chat", "script"),
      author: new f.ForeignField({ initial: () => session.userId }),
      img: f.image("icons/svg/dice-target.svg"),
      scope: f.choice("global", "actors", "actor"),
      command: f.text(),
    };
  }

  get author(): Document | null {
    return all("User").get(this._source.author) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) fail(`You do not have permission to execute the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.tokens?.get(speaker.token ?? "") ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: me().character,
      scope,
      ...scope,
    };
    try {
      return await new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
    } catch (error) {
      return showFault(error);
    }
  }
}

export class Setting extends Document {
  declare key: string;
  declare value: string;
  declare user: string | null;

  static override documentName = "Setting";

  static override defineSchema(): f.Schema {
    return { ...f.basics(), key: f.name(), value: f.text("null"), user: f.id() };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    settingChanged(this, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    settingChanged(this, options, userId);
  }
}
