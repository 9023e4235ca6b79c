import type { Clicks } from "../../common/clicks.ts";
import { dataOf } from "../../common/dom.ts";
import { notify, t } from "../../common/language.ts";
import { openSheet, requireActor } from "../../common/lookup.ts";
import { requireReferee } from "../../common/refusal.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { type DoubtfulRights, doubtfulRights, mendRights } from "../../data/migrations/rights.ts";
import { reportOf, summaryOf } from "./report.ts";
import { type CheckStep, type Result, runStep } from "./run.ts";
import { allSteps } from "./steps.ts";

function doubtView({ actor, foe, owners }: DoubtfulRights) {
  const names = game.i18n.getListFormatter().format(owners.map(({ name }) => name));
  const keeping = owners.map(({ id, name }) => ({ keeper: id, label: t("SelfCheck.Rights.Only", { name }) }));
  return {
    id: actor.id,
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    why: t(`SelfCheck.Rights.${!foe ? "Shared" : owners.length > 0 ? "OwnedFoe" : "OpenFoe"}`, { names }),
    mends: foe ? [{ keeper: "", label: t("SelfCheck.Rights.Hide") }] : keeping,
  };
}

class SelfCheck extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("self-check", "PLERION.SelfCheck.Title", 620, 560);

  #steps: CheckStep[] = [];
  #results: Result[] = [];

  protected readonly template = "apps/self-check";

  protected override readonly watched = ["createActor", "updateActor", "deleteActor"] as const;

  protected readonly clicks: Clicks = {
    open: (button) => openSheet(requireActor(dataOf(button, "actor"))),
    mend: (button) => mendRights(requireActor(dataOf(button, "actor")), game.users.get(button.dataset.keeper ?? "")),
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

  protected view() {
    const results = this.#results;
    const current = this.#steps[results.length];
    const failed = results.some(({ state }) => state === "failed");
    return {
      doubts: doubtfulRights().map(doubtView),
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
