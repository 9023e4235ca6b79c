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
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { allCharacters, characterOf, isWithCrew } from "../../data/actors/models.ts";
import { EVERYONE } from "../../operations/cards.ts";
import { isKnownTo } from "../../operations/visibility.ts";
import { openDays } from "../../platform/clock.ts";
import { clockLabel, saveTitle } from "../../platform/labels.ts";
import { openTool } from "../../platform/lazy.ts";
import { REST_LENGTHS, RESTS } from "../../rules/characters/rest.ts";
import { type Stance, STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";
import { EXPLORING } from "../galaxy/exploring.ts";
import { confirmHours, promptDays } from "../prompts/days.ts";
import { promptHazard, promptReward } from "./prompts.ts";
import { crewRow, greeting, shipCards, toolButtons } from "./view.ts";

const actorAt = (button: HTMLElement): Actor.Implementation => requireActor(dataOf(button, "actor"));

/** Home: the crew, its ship, the date and the tools. A referee also gets what can be done to everyone at once. */
class CrewScreen extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("crew-screen", "PLERION.Tools.crew.Label", 916, 680);

  /** Only the ticks that the referee has changed: the rest follow who is with the crew. */
  readonly #ticks = new Map<string, boolean>();
  #stance: Stance = "normal";
  #reason = "";
  #advanceClock = true;

  protected readonly template = "apps/crew-screen";

  protected override readonly watched = [
    ...(["Actor", "Item", "ActiveEffect"] as const).flatMap(
      (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
    ),
    "updateWorldTime",
    "createSetting",
    "updateSetting",
  ] as const;

  protected readonly clicks: Clicks = {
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
    reaction: () => drawOn("reactions", true),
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
    if (edit === "tick") this.#ticks.set(dataOf(control, "actor") ?? "", checked);
    else if (edit === "clock") this.#advanceClock = checked;
    else if (edit === "reason") this.#reason = control.value;
    else if (edit === "stance" && isOneOf(STANCES, control.value)) this.#stance = control.value;
    else if (checked) this.#ticks.clear();
    else for (const { uuid } of allCharacters()) this.#ticks.set(uuid, false);
  }

  protected view() {
    const { isGM } = game.user;
    const characters = allCharacters().filter(
      (actor) => isGM || (actor.visible && isKnownTo(actor, game.user) && (actor.isOwner || !characterOf(actor)?.away)),
    );
    return {
      referee: isGM,
      greeting: greeting(),
      ships: shipCards(),
      openers: toolButtons(),
      rows: characters.map((actor) => crewRow(actor, this.#isChosen(actor))),
      all: characters.filter(isWithCrew).every((actor) => this.#isChosen(actor)),
      clock: clockLabel(game.time.worldTime),
      openDays: openDays(),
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

export async function open(): Promise<void> {
  await (screen ??= new CrewScreen()).render({ force: true });
}
