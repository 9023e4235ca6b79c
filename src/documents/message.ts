type CardRenderer = (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

export class PlerionMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Set at start-up, since cards are a layer below documents. */
  static renderCard: CardRenderer | null = null;

  /** Core shows a blind message with no dice to its author. But a hit card gains dice later, such as its saves. */
  override get isContentVisible(): boolean {
    const blind = this.type === "attack" && this.blind && !this.whisper.includes(game.user.id);
    return !blind && super.isContentVisible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    // A private roll is listed for everyone, as a stub that must stay one.
    if (content && this.isContentVisible) await PlerionMessage.renderCard?.(this, content);
    return html;
  }
}
