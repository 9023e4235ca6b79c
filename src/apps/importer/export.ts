import type { Clicks } from "../../common/clicks.ts";
import { notify, t } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { BLOCK_LANGUAGES, type BlockLanguage } from "../../formats/stat-blocks/lexicon.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { isOneOf } from "../../rules/terms.ts";
import { statBlockText } from "./stat-block-text.ts";

class StatBlockWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("desk stat-block", "PLERION.Export.Title", 560, 400);

  readonly #actor: Actor.Implementation;
  #language: BlockLanguage = game.i18n.lang === "it" ? "it" : "en";
  #text = "";

  protected readonly template = "apps/stat-block";

  protected readonly clicks: Clicks = {
    language: ({ dataset: { language } }) => isOneOf(BLOCK_LANGUAGES, language) && (this.#language = language),
    copy: async () => {
      await game.clipboard.copyPlainText(this.#text);
      notify("info", "Export.Copied", { name: nameOf(this.#actor) });
    },
  };

  constructor(actor: Actor.Implementation) {
    super();
    this.#actor = actor;
  }

  protected async view() {
    this.#text = await statBlockText(this.#actor, this.#language);
    const languages = BLOCK_LANGUAGES.map((id) => ({ id, on: id === this.#language, label: t(`Language.${id}`) }));
    return { text: this.#text, languages };
  }
}

/** Only owners may open it, since the notes may hold secrets. */
export async function openStatBlock(actor: Actor.Implementation): Promise<void> {
  requireOwner(actor);
  await new StatBlockWindow(actor).render({ force: true });
}
