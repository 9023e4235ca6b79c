/** Chat messages. All of them reach every client; privacy is only a matter of what is drawn. */
import { DataField } from "../../common/field.ts";
import { ArrayField } from "../../common/nested-fields.ts";
import { DocumentIdField, StringField } from "../../common/scalar-fields.ts";
import { fail, onlyOn } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { announce } from "../core/activity.ts";
import { canvas, Token } from "../core/canvas.ts";
import { MODE_SETTING } from "../core/config.ts";
import { button, h, parse } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14, session } from "../core/session.ts";
import { currentMode } from "../core/settings.ts";
import { all, me } from "../core/world.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";
import { applyMode } from "./message-modes.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** Stored as JSON text, read as a Roll. */
class RollField extends DataField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override check(value: unknown): string | undefined {
    return (JSON.parse(value as string) as Data).evaluated ? undefined : "must be an evaluated Roll";
  }

  override initialize(value: unknown): Roll {
    return Roll.fromJSON(value as string);
  }
}

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

export class ChatMessage extends Document {
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override documentName = "ChatMessage";

  static override defineSchema(): f.Schema {
    return {
      ...f.basics(),
      ...f.typed("ChatMessage", "base"),
      ...f.stored("title emote sound"),
      style: f.number(0, { choices: [0, 1, 2, 3] }),
      author: new f.ForeignField({ initial: () => session.userId }),
      timestamp: f.number(0, { initial: () => Date.now() }),
      flavor: f.text(),
      content: f.text(),
      speaker: f.group({ scene: f.id(), actor: f.id(), token: f.id(), alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: f.flag(),
      rolls: new ArrayField(new RollField()),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    onlyOn(13, "ChatMessage.applyRollMode");
    return applyMode(data, mode === "roll" ? currentMode() : mode);
  }

  /** A getter, so that a test for its existence is as loud on v13 as a call. */
  static get applyMode(): (data: Data, mode?: string) => Data {
    onlyOn(14, "ChatMessage.applyMode");
    return (data, mode = currentMode()) => applyMode(data, mode);
  }

  static getSpeaker({ actor, token: given, alias }: SpeakerOptions = {}): Speaker {
    const chosen = given ?? (actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0]);
    const token = chosen instanceof Token ? chosen.document : chosen;
    if (token)
      return {
        scene: token.parent?.id ?? null,
        token: token.id,
        actor: token.actor?.id ?? null,
        alias: alias ?? token.name,
      };
    const voice = actor ?? me().character;
    return {
      scene: canvas.scene?.id ?? null,
      token: null,
      actor: voice?.id ?? null,
      alias: alias ?? (voice ?? me()).name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return all("Scene").get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? all("Actor").get(speaker.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return all("User").filter((user) =>
      /^(gm|dm)$/i.test(name) ? user.isGM : user.name.toLowerCase() === name.toLowerCase(),
    );
  }

  get author(): User | null {
    return all("User").get(this._source.author) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  /** A whispered roll is listed for everybody. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }

  /** Without rolls, even a blind message is readable by its author. */
  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  override async _preCreate(data: Data, options: Data, user: object): Promise<boolean | void> {
    const wrongOption = isV14 ? "rollMode" : "messageMode";
    if (wrongOption in options) fail(`The option "${wrongOption}" belongs to the other version of Foundry.`);
    const mode = options[MODE_SETTING] as string | undefined;
    if (mode && (isV14 || this.isRoll)) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return super._preCreate(data, options, user);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    redrawMessage(this);
  }

  /** The stored content and the dice. Nothing that is drawn at render time is in it, nor is the flavor. */
  export(): string {
    const lines = [
      parse(this.content).content.textContent.trim(),
      ...this.rolls.map(({ formula, total }) => `${formula} = ${total}`),
    ];
    return [`[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`, ...lines.filter(Boolean)].join("\n");
  }

  async renderHTML({ canDelete = me().isGM } = {}): Promise<HTMLElement> {
    const readable = this.isContentVisible;
    const content = h("div", { class: "message-content" });
    content.innerHTML = await contentOf(this);
    const flavor = h("span", { class: "flavor-text" });
    if (readable) flavor.innerHTML = this.flavor;
    else flavor.textContent = `${this.author?.name} privately rolled some dice`;
    const recipients = this.whisper.map((id) => all("User").get(id)?.name).join(", ");
    const header = h(
      "header",
      { class: "message-header" },
      h("h4", { class: "message-sender" }, readable ? this.alias : this.author?.name),
      h(
        "time",
        { class: "message-timestamp" },
        new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" }),
      ),
      canDelete && button("×", () => this.delete(), { class: "message-delete plain", "aria-label": "Delete message" }),
      readable && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor.hasChildNodes() && flavor,
    );
    const classes = ["chat-message message flexcol", this.whisper.length && "whisper", this.blind && "blind"];
    const html = h("li", { class: classes.filter(Boolean).join(" "), "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, html);
    return html;
  }
}

/** Content with elements in it takes the place of the dice. */
async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || !parse(message.content).content.childElementCount)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.enrichHTML(message.content, { secrets: message.speakerActor?.isOwner ?? me().isGM });
}

/** Messages whose cards are out of date. The log empties it. */
export const staleMessages = new Set<string>();

export function redrawMessage(message: ChatMessage): void {
  staleMessages.add(message.id);
  announce("ChatMessage");
}
