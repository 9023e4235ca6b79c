import { type CampaignDraft, draftCampaign, missingParts, type StartOrder } from "../../actions/campaign/draft.ts";
import { requestStart } from "../../actions/campaign/start.ts";
import { describeWorld } from "../../actions/galaxy/describe.ts";
import { newSeed } from "../../actions/galaxy/generate.ts";
import { creditLine } from "../../actions/ships/credit.ts";
import { keyOf } from "../../actions/tables/roster.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { t } from "../../common/language.ts";
import { portraitPath } from "../../data/actors/artwork.ts";
import { recordOf } from "../../operations/records.ts";
import { textOf } from "../../platform/lines.ts";
import { STARTER_IDS } from "../../rules/campaign/adventure.ts";
import { START_PARTS, type StartPart } from "../../rules/campaign/start.ts";
import { MAX_SEED } from "../../rules/galaxy/model.ts";
import { isOneOf } from "../../rules/terms.ts";

/** The campaign that is about to be made, part by part. */
function describe(draft: CampaignDraft, part: StartPart): { text: string; detail?: string; img?: string | null } {
  const { charted, home, crew, ship, hull, debt, factions, board, firstJob, site, port } = draft;
  const world = home && describeWorld(home);
  switch (part) {
    case "subsector":
      return { text: charted?.chart.name ?? "", detail: t("Start.Stars", { count: charted?.chart.stars.length ?? 0 }) };
    case "port":
      return {
        text: world ? `${world.name} (${home.name})` : (home?.name ?? t("Start.NoChart")),
        detail: world?.summary,
        img: world?.img,
      };
    case "crew":
      return { text: `${crew.name} · ${crew.path}`, detail: crew.story };
    case "ship":
      return { text: ship.name, detail: hull?.name, img: hull && portraitPath(keyOf(hull)) };
    case "debt":
      return { text: debt.creditor, detail: textOf(creditLine(debt, port.values.period)) };
    case "factions":
      return { text: factions.map(({ name }) => name).join(", ") };
    case "board":
      return { text: board.map(({ title }) => title).join(" · ") };
    case "firstJob":
      return { text: `${firstJob.title} · ${site.name}`, detail: firstJob.brief };
  }
}

export class Setup {
  #id = foundry.utils.randomID();
  #seed = newSeed();
  readonly #rerolls: StartOrder["rerolls"] = {};
  readonly #unwanted = new Set<StartPart>();
  #adventure = true;

  readonly clicks: Clicks = {
    rerollStart: (button) => {
      const part = dataOf(button, "part");
      if (isOneOf(START_PARTS, part)) this.#rerolls[part] = (this.#rerolls[part] ?? 0) + 1;
    },
    addAdventure: () => requestStart({ ...this.#order, parts: ["firstJob"], adventure: true }),
  };

  get #order(): StartOrder {
    const parts = missingParts().filter((part) => !this.#unwanted.has(part));
    return { id: this.#id, seed: this.#seed, rerolls: { ...this.#rerolls }, parts, adventure: this.#adventure };
  }

  async start(): Promise<void> {
    await requestStart(this.#order);
    [this.#id, this.#seed] = [foundry.utils.randomID(), newSeed()];
  }

  onEdit(control: Control): void {
    const [part, { edit }] = [dataOf(control, "part"), control.dataset];
    if (edit === "seed") this.#seed = control.value.trim().slice(0, MAX_SEED) || newSeed();
    else if (edit === "adventure") this.#adventure = control.value === "starter";
    else if (edit === "part" && isOneOf(START_PARTS, part) && !this.#unwanted.delete(part)) this.#unwanted.add(part);
  }

  async view() {
    const [order, missing] = [this.#order, missingParts()];
    const draft = order.parts.length > 0 ? await draftCampaign(order) : null;
    return {
      seed: this.#seed,
      adventure: this.#adventure,
      lacking: missing.length > 0,
      ready: draft !== null,
      whole: missing.length === START_PARTS.length,
      adventureGone:
        !missing.includes("firstJob") && !(recordOf("jobs", STARTER_IDS.job) && game.journal.has(STARTER_IDS.job)),
      parts: missing.map((part) => ({
        part,
        label: t(`Start.Part.${part}`),
        on: order.parts.includes(part),
        chooses: part === "firstJob",
        ...(draft && order.parts.includes(part) && describe(draft, part)),
      })),
    };
  }
}
