import { notify } from "../../platform/language.ts";
import { requireReferee } from "../../platform/relay.ts";
import { type ToolAction, ToolWindow } from "../tool-window.ts";
import { reportOf, summaryOf } from "./report.ts";
import { type Result, runStep, type Step } from "./run.ts";
import { allSteps } from "./steps.ts";

class SelfCheck extends ToolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["self-check"],
    window: { title: "PLERION.SelfCheck.Title" },
    position: { width: 620, height: 560 },
  };

  #steps: Step[] = [];
  #results: Result[] = [];

  protected readonly template = "apps/self-check";

  protected readonly clicks: Record<string, ToolAction> = {
    run: () => this.#run(),
    copy: async () => {
      await game.clipboard.copyPlainText(reportOf(this.#results));
      notify("info", "SelfCheck.Copied");
    },
  };

  /** Closing the window does not stop it, since the last step is the one that tidies up. */
  async #run(): Promise<void> {
    if (this.#results.length < this.#steps.length) return;
    [this.#steps, this.#results] = [allSteps(), []];
    for (const step of this.#steps) {
      await this.render().catch(console.error);
      this.#results.push(await runStep(step));
    }
    await this.render({ force: true });
  }

  protected view(): object {
    const results = this.#results;
    const current = this.#steps[results.length];
    const failed = results.some(({ state }) => state === "failed");
    return {
      progress: current && { label: current.label, done: results.length, of: this.#steps.length },
      outcome: !current && results.length > 0 && { failed, summary: summaryOf(results), report: reportOf(results) },
    };
  }
}

let check: SelfCheck | undefined;

export async function openSelfCheck(): Promise<void> {
  requireReferee();
  await (check ??= new SelfCheck()).render({ force: true });
}
