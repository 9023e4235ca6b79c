import { requestStabilising } from "../../actions/characters/stabilise.ts";
import { rollRetreat, startFight } from "../../actions/combat/order.ts";
import { askForSaves } from "../../actions/saves/group-saves.ts";
import { requestCrewChange } from "../../actions/ships/seats.ts";
import { drawOn } from "../../actions/tables/draws.ts";
import { requestRest } from "../../actions/time/rest.ts";
import { requestDateOnly } from "../../actions/time/upkeep.ts";
import { OFFERS } from "../../chat/offers.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { t } from "../../common/language.ts";
import { openSheet, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { TABLE_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { allCharacters, characterOf, isWithCrew } from "../../data/actors/models.ts";
import { campaignEntry } from "../../data/pages/campaign.ts";
import { EVERYONE } from "../../operations/cards.ts";
import { crewRecord } from "../../operations/records.ts";
import { isKnownTo } from "../../operations/visibility.ts";
import { openDays } from "../../platform/clock.ts";
import { clockLabel, saveTitle } from "../../platform/labels.ts";
import { load, openTool } from "../../platform/lazy.ts";
import { REST_LENGTHS, RESTS } from "../../rules/characters/rest.ts";
import { type Stance, STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";
import type { CampaignTabs } from "../campaign/tabs.ts";
import { EXPLORING } from "../galaxy/exploring.ts";
import { confirmHours, promptDays } from "../prompts/days.ts";
import { promptHazard, promptReward } from "./prompts.ts";
import { crewRow, greeting, shipCards, toolButtons } from "./view.ts";

const actorAt = (button: HTMLElement): Actor.Implementation => requireActor(dataOf(button, "actor"));

export type HomeTab = "crew" | "jobs" | "contacts" | "money" | "log" | "setup";

/** A table that has no campaign is shown nothing of one, but for the referee's way to start it. */
export function tabsFor({ isGM }: User.Implementation): HomeTab[] {
  return [
    "crew",
    ...(campaignEntry() ? (["jobs", "contacts", "money", "log"] as const) : []),
    ...(isGM ? (["setup"] as const) : []),
  ];
}

/** Home: the crew, its ship, the date and the tools. A referee also gets what can be done to everyone at once. */
class CrewScreen extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("crew-screen", "PLERION.Tools.crew.Label", 916, 680);

  /** Only the ticks that the referee has changed: the rest follow who is with the crew. */
  readonly #ticks = new Map<string, boolean>();
  #stance: Stance = "normal";
  #reason = "";
  #advanceClock = true;
  tab: HomeTab = "crew";
  #campaign: CampaignTabs | undefined;

  protected readonly template = "apps/crew-screen";

  protected override readonly interests: Interests = {
    actor: (actor) => actor.type !== "creature" || this.tab !== "crew",
  };
  protected override readonly watched = [
    ...(["Actor", "Item", "ActiveEffect"] as const).flatMap(
      (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
    ),
    "updateWorldTime",
    "createSetting",
    "updateSetting",
    ...([
      "createJournalEntry",
      "deleteJournalEntry",
      "createJournalEntryPage",
      "updateJournalEntryPage",
      "deleteJournalEntryPage",
    ] as const),
    ...TABLE_HOOKS,
  ] as const;

  protected readonly clicks: Clicks = {
    showTab: ({ dataset: { tab } }) => isOneOf(tabsFor(game.user), tab) && (this.tab = tab),
    port: async () => (await load("apps/campaign/tabs")).promptStay(),
    tour: async ({ dataset: { tour = "" } }) => (await load("apps/tours/tours")).startTour(tour),
    open: (button) => openSheet(actorAt(button)),
    tool: ({ dataset: { tool = "" } }) => openTool(tool),
    offer: ({ dataset: { offer = "", subject = "" } }) => OFFERS[offer]?.run(subject),
    seatAll: (button) => requestCrewChange(actorAt(button), { kind: "seatAll" }),
    stabilise: (button) => requestStabilising({ actor: actorAt(button).uuid }),
    save: async ({ dataset: { ability } }) => {
      if (!isOneOf(ABILITIES, ability)) return;
      await askForSaves(
        this.#chosen(),
        { purpose: "asked", ability, stance: this.#stance, reason: this.#reason },
        EVERYONE,
      );
      [this.#stance, this.#reason] = ["normal", ""];
    },
    rest: async ({ dataset: { rest } }) => {
      if (!isOneOf(RESTS, rest)) return null;
      if (!this.#advanceClock) return requestRest(this.#chosen(), rest);
      if (rest !== "short") return promptDays({ kind: rest, resting: this.#chosen() });
      return (await confirmHours(t("Rest.short.Label"), REST_LENGTHS.short)) && requestRest(this.#chosen(), rest, true);
    },
    endDay: () => promptDays({ kind: "endDay" }),
    days: () => promptDays({ kind: "days" }),
    upkeep: () => promptDays({ kind: "settle" }),
    setDate: () => requestDateOnly({ at: game.time.worldTime }),
    reward: () => promptReward(this.#chosen()),
    hazard: () => promptHazard(this.#chosen()),
    fight: () => startFight(this.#chosen()),
    retreat: () => rollRetreat(this.#chosen()),
    reaction: async () =>
      campaignEntry() ? (await load("apps/campaign/tabs")).promptReaction() : drawOn("reactions", true),
    fate: () => drawOn("die-of-fate"),
    ...EXPLORING,
  };

  #isChosen(actor: Actor.Implementation): boolean {
    return this.#ticks.get(actor.uuid) ?? isWithCrew(actor);
  }

  #chosen(): Actor.Implementation[] {
    const chosen = allCharacters().filter((actor) => this.#isChosen(actor));
    if (chosen.length === 0) throw new Refusal("NobodyTicked");
    return chosen;
  }

  protected override onEdit(control: Control): void {
    const checked = isInput(control) && control.checked;
    const { edit } = control.dataset;
    if (this.tab !== "crew") this.#campaign?.onEdit(control);
    else if (edit === "tick") this.#ticks.set(dataOf(control, "actor") ?? "", checked);
    else if (edit === "clock") this.#advanceClock = checked;
    else if (edit === "reason") this.#reason = control.value;
    else if (edit === "stance" && isOneOf(STANCES, control.value)) this.#stance = control.value;
    else if (checked) this.#ticks.clear();
    else for (const { uuid } of allCharacters()) this.#ticks.set(uuid, false);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && isInput(target)) target.closest(".sending")?.querySelector("button")?.click();
    });
  }

  async #drawTab(tab: Exclude<HomeTab, "crew">): Promise<string> {
    const { CampaignTabs } = await load("apps/campaign/tabs");
    this.#campaign ??= new CampaignTabs((shown) => (this.tab = shown));
    Object.assign(this.clicks, this.#campaign.clicks);
    return this.#campaign.draw(tab);
  }

  protected async view() {
    const tabs = tabsFor(game.user);
    const tab = (this.tab = tabs.includes(this.tab) ? this.tab : "crew");
    const labelOf = (each: HomeTab): string =>
      t(each === "setup" && !campaignEntry() ? "Start.Title" : `Home.Tab.${each}`);
    return {
      referee: game.user.isGM,
      crewName: crewRecord().name,
      clock: clockLabel(game.time.worldTime),
      openDays: openDays(),
      tabs: tabs.length > 1 && tabs.map((each) => ({ tab: each, on: each === tab, label: labelOf(each) })),
      ...(tab === "crew" ? this.#crewView() : { tab, page: await this.#drawTab(tab) }),
    };
  }

  #crewView() {
    const { isGM } = game.user;
    const characters = allCharacters().filter(
      (actor) => isGM || (actor.visible && isKnownTo(actor, game.user) && (actor.isOwner || !characterOf(actor)?.away)),
    );
    return {
      greeting: greeting(),
      ships: shipCards(),
      openers: toolButtons(),
      tours: ["home", "sheet", "card"].map((id) => ({ id, label: t(`Tour.${id}.Short`) })),
      rows: characters.map((actor) => crewRow(actor, this.#isChosen(actor))),
      all: characters.filter(isWithCrew).every((actor) => this.#isChosen(actor)),
      abilities: ABILITIES.map((ability) => ({
        ability,
        short: t(`Ability.${ability}.Short`),
        label: t("Crew.Ask", { save: saveTitle(ability) }),
      })),
      stances: STANCES.map((stance) => ({ stance, on: stance === this.#stance, label: t(`Stance.${stance}`) })),
      reason: this.#reason,
      rests: RESTS.map((rest) => ({ rest, label: t(`Rest.${rest}.Label`), hint: t(`Rest.${rest}.Hint`) })),
      advanceClock: this.#advanceClock,
      tools: ["hazard", "reward", "fight", "retreat", "reaction", "fate", "day", "room"].map((name) => ({
        name,
        label: t(`Tools.${name}.Label`),
        hint: t(`Tools.${name}.Hint`),
      })),
    };
  }
}

let screen: CrewScreen | undefined;

export async function open(tab?: HomeTab): Promise<void> {
  screen ??= new CrewScreen();
  screen.tab = tab ?? screen.tab;
  await screen.render({ force: true });
}
