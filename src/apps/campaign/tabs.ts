import { askOracle, PROMPTS, requestLogLine, requestPrompt, requestRecap } from "../../actions/campaign/log.ts";
import type { Clicks } from "../../common/clicks.ts";
import type { Control } from "../../common/dom.ts";
import { t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { renderTemplate } from "../../common/templates.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { unreadableRecords } from "../../operations/records.ts";
import { MAX_NOTE } from "../../rules/tables/texts.ts";
import { isOneOf } from "../../rules/terms.ts";
import type { HomeTab } from "../crew/crew-screen.ts";
import { exportLedger, undoTradeAt } from "../market/ledger-view.ts";
import { RECORD_CLICKS } from "./clicks.ts";
import { Setup } from "./setup.ts";
import { contactsView, jobsView, logView, moneyView } from "./views.ts";
/** Home's tabs for a campaign. They are loaded when the first of them is opened. */
export { promptPay, promptReaction } from "./clicks.ts";
export { promptStay } from "./port-prompt.ts";

const ROWS_AT_A_TIME = 30;

const alertOf = (text: string): string => `<p class="alert" role="alert">${foundry.utils.escapeHTML(text)}</p>`;

export class CampaignTabs {
  readonly #setup = new Setup();
  #rows = ROWS_AT_A_TIME;
  #likelihood = 0;
  /** What has been typed stays until it has been sent. */
  readonly #typed = { line: "", question: "" };
  readonly #show: (tab: HomeTab) => void;

  readonly clicks: Clicks = {
    ...RECORD_CLICKS,
    ...this.#setup.clicks,
    startCampaign: async () => {
      await this.#setup.start();
      this.#show("jobs");
    },
    more: () => (this.#rows += ROWS_AT_A_TIME),
    undo: undoTradeAt,
    csv: () => exportLedger(homeShipActor() ?? undefined),
    addLine: (button) =>
      this.#send(button, "line", async (text) => text.trim() && requestLogLine({ id: foundry.utils.randomID(), text })),
    askOracle: (button) =>
      this.#send(button, "question", (question) => askOracle({ question, likelihood: this.#likelihood })),
    soloPrompt: ({ dataset: { kind } }) =>
      isOneOf(PROMPTS, kind) && requestPrompt({ id: foundry.utils.randomID(), kind }),
    recap: async () => openSheet(game.journal.get((await requestRecap({ id: foundry.utils.randomID() })).id)),
  };

  constructor(show: (tab: HomeTab) => void) {
    this.#show = show;
  }

  async #send(
    button: HTMLElement,
    field: "line" | "question",
    send: (text: string) => Promise<unknown>,
  ): Promise<void> {
    const input = button.parentElement?.querySelector("input");
    const text = input?.value ?? "";
    await send(text);
    if (!input || input.value !== text) return;
    input.value = "";
    this.#typed[field] = "";
  }

  onEdit(control: Control): void {
    const { edit } = control.dataset;
    if (edit === "line" || edit === "question") this.#typed[edit] = control.value;
    else if (edit === "likelihood") this.#likelihood = Number(control.value);
    else this.#setup.onEdit(control);
  }

  async draw(tab: Exclude<HomeTab, "crew">): Promise<string> {
    const views = {
      jobs: jobsView,
      contacts: contactsView,
      money: () => moneyView(this.#rows),
      log: () => ({ ...logView(this.#rows, this.#likelihood), typed: this.#typed, limit: MAX_NOTE }),
      setup: () => this.#setup.view(),
    };
    try {
      const count = game.user.isGM ? unreadableRecords() : 0;
      const page = await renderTemplate(`campaign/${tab}`, { referee: game.user.isGM, ...(await views[tab]()) });
      return count > 0 ? alertOf(t("Campaign.Unreadable", { count })) + page : page;
    } catch (error) {
      if (error instanceof Refusal) return alertOf(error.text);
      throw error;
    }
  }
}
