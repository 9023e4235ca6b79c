import { SUMMARY_CLASS, withSummary } from "../common/cards.ts";
import { t } from "../common/language.ts";
import { MESSAGE_MODELS } from "../data/messages/models.ts";

type Message = ChatMessage.Implementation;

interface Cards {
  /** Draws the card ahead of `render`, whose hook cannot wait for a template. */
  prepare(message: Message, render: () => Promise<HTMLElement>): Promise<HTMLElement>;
  /** Null for a message that is not one of our cards. */
  summarise(message: Message): string | null;
}

/** Every client holds every message's content, so a whisper's says only that it is one. */
function contentOf(message: Message): string | null {
  const summary = PlerionMessage.cards?.summarise(message) ?? null;
  return summary === null
    ? null
    : withSummary(message.content, message.whisper.length > 0 ? t("Card.Private") : summary);
}

export class PlerionMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Set at start-up, since cards are a later layer than documents. */
  static cards: Cards | null = null;

  /** Core shows a blind message with no dice to its author. But a hit card gains dice later, such as its saves. */
  override get isContentVisible(): boolean {
    const blind = this.type === "attack" && this.blind && !this.whisper.includes(game.user.id);
    return !blind && super.isContentVisible;
  }

  override renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const render = (): Promise<HTMLElement> => super.renderHTML(options);
    return PlerionMessage.cards?.prepare(this, render) ?? render();
  }

  /** Those who may read a whisper get its summary too. */
  override export(): string {
    const summary = this.whisper.length > 0 && this.isContentVisible && PlerionMessage.cards?.summarise(this);
    return summary ? `${super.export()}\n${summary}` : super.export();
  }

  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const content = contentOf(this);
    if (content !== null) this.updateSource({ content });
  }

  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const stale = this.type in MESSAGE_MODELS && ("system" in changed || "whisper" in changed);
    const content = stale ? contentOf(this.clone(changed, { keepId: true })) : null;
    if (content !== null) changed.content = content;
    // A module's card has no data that we can summarise, but it can be made private later too.
    else if (!foundry.utils.isEmpty(changed.whisper) && this.content.includes(SUMMARY_CLASS))
      changed.content ??= withSummary(this.content, t("Card.Private"));
  }
}
