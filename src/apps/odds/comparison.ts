import { foesWithNoMap } from "../../actions/combat/foes.ts";
import { isDown, isFoe, peopleIn } from "../../actions/combat/sides.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { HOLDINGS_HOOKS } from "../../common/holdings.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { byName, formatChance, formatNumber, t } from "../../common/language.ts";
import { actorByUuid, nameOf, selectedTokens } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { allCharacters, isWithCrew, personOf } from "../../data/actors/models.ts";
import { packActors } from "../../platform/content.ts";
import { conditionsThat } from "../../platform/open-lists.ts";
import { whyUnable } from "../../rules/characters/conditions.ts";
import { type FightResult, type Forecast, forecastOf, MAX_ROUNDS, playFights } from "../../rules/odds/simulation.ts";
import { MAX_FOES } from "../../rules/tables/encounters.ts";
import { fighterOf } from "./inputs.ts";

const FIGHTS = 2000;
/** This many fights are played at one go, so that the page stays responsive. */
const FIGHTS_AT_ONCE = 100;

const isStanding = ({ statuses }: Actor.Implementation): boolean =>
  !whyUnable(statuses, conditionsThat("stops")) && !statuses.has("stabilised") && !statuses.has("routed");

/** The selected creatures, else the foes in the tracker, else those added to the fight. */
function presentFoes(): Actor.Implementation[] {
  const selected = selectedTokens().flatMap(({ actor }) => (actor?.type === "creature" ? actor : []));
  const tracked = peopleIn(game.combat?.combatants.filter((each) => isFoe(each) && !isDown(each)) ?? []);
  const lists = [selected, tracked, foesWithNoMap()].map((list) =>
    list.filter((actor) => personOf(actor) && isStanding(actor)),
  );
  return lists.find((list) => list.length > 0)?.slice(0, MAX_FOES) ?? [];
}

function rowOf(actor: Actor.Implementation) {
  const { hp = 0, armor = 0, str = 0 } = personOf(actor)?.effective ?? {};
  return { uuid: actor.uuid, name: nameOf(actor), img: actor.img, fact: t("Odds.Scores", { hp, armor, str }) };
}

class Comparison extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("desk comparison", "PLERION.Odds.Title", 760, 560);

  readonly #foes = new Map(presentFoes().map((actor) => [actor, 1]));
  readonly #crew = new Set(
    allCharacters().filter((actor) => isWithCrew(actor) && isStanding(actor) && !this.#foes.has(actor)),
  );
  #choices: Actor.Implementation[] = [];
  #morale = true;
  #seed = "1";
  /** The last forecast, with all that it was worked out from. */
  #known: { question: string; forecast: Forecast | null } = { question: "", forecast: null };

  protected readonly template = "apps/comparison";

  protected override readonly interests: Interests = {
    actor: (actor) => this.#foes.has(actor) || (personOf(actor) !== null && !actor.isToken),
  };
  protected override readonly watched = [
    "createActor",
    "updateActor",
    "deleteActor",
    ...HOLDINGS_HOOKS,
    "updateToken",
    "deleteToken",
    "deleteScene",
  ] as const;

  protected readonly clicks: Clicks = {
    remove: (button) => this.#count(this.#actorAt(button), 0),
  };

  /** The fallen are left out but not forgotten, in case the hit is undone. */
  get #standing(): [Actor.Implementation, number][] {
    return [...this.#foes].filter(([actor]) => isStanding(actor));
  }

  #actorAt(element: HTMLElement): Actor.Implementation | undefined {
    return [...this.#foes.keys(), ...allCharacters()].find(({ uuid }) => uuid === dataOf(element, "actor"));
  }

  #count(foe: Actor.Implementation | undefined, count: number): void {
    if (!foe) return;
    const total = [...this.#foes].reduce((sum, [each, number]) => sum + (each === foe ? 0 : number), count);
    if (total > MAX_FOES) throw new Refusal("TooManyFoes", { max: MAX_FOES });
    if (count === 0) this.#foes.delete(foe);
    else this.#foes.set(foe, count);
  }

  protected override onEdit(control: Control): void {
    const { value, dataset } = control;
    const [actor, checked] = [this.#actorAt(control), isInput(control) && control.checked];
    const added = this.#choices.find(({ uuid }) => uuid === value);
    if (dataset.edit === "add" && added) this.#count(added, (this.#foes.get(added) ?? 0) + 1);
    else if (dataset.edit === "count") this.#count(actor, readWhole(value, 0, MAX_FOES));
    else if (dataset.edit === "seed") this.#seed = value.trim();
    else if (dataset.edit === "morale") this.#morale = checked;
    else if (actor && checked) this.#crew.add(actor);
    else if (actor) this.#crew.delete(actor);
  }

  /** Starts the fights if anything has changed, and redraws when they are over. */
  #forecast(crew: readonly Actor.Implementation[]): Forecast | null {
    const foes = this.#standing.flatMap(([actor, count]) =>
      Array.from({ length: count }, () => fighterOf(actor) ?? []).flat(),
    );
    const matchup = { crew: crew.flatMap((actor) => fighterOf(actor) ?? []), foes, morale: this.#morale };
    const question = JSON.stringify([matchup, this.#seed]);
    if (question === this.#known.question) return this.#known.forecast;
    this.#known = { question, forecast: null };
    const known = this.#known;
    const results: FightResult[] = [];
    const playOn = (): void => {
      if (known !== this.#known) return;
      results.push(...playFights(matchup, this.#seed, FIGHTS_AT_ONCE, results.length));
      if (results.length < FIGHTS) setTimeout(playOn);
      else {
        known.forecast = forecastOf(results);
        void this.render();
      }
    };
    setTimeout(playOn);
    return null;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#known = { question: "", forecast: null };
  }

  protected async view() {
    const world = game.actors.filter(({ type }) => type === "creature").sort(byName);
    const bestiary = (await packActors("bestiary")).sort(byName);
    this.#choices = [...world, ...bestiary];
    for (const foe of this.#foes.keys()) if (!foe.pack && !actorByUuid(foe.uuid)) this.#foes.delete(foe);
    const characters = allCharacters().filter((actor) => isStanding(actor) && !this.#foes.has(actor));
    const crew = characters.filter((actor) => this.#crew.has(actor));
    const ready = crew.length > 0 && this.#standing.length > 0;
    const forecast = ready ? this.#forecast(crew) : null;
    const shown = (chance: number | undefined): string => (chance === undefined ? "…" : formatChance(chance, 0));
    const option = ({ uuid, name }: Actor.Implementation) => ({ uuid, name });
    return {
      crew: characters.map((actor) => {
        const chosen = crew.includes(actor);
        return { ...rowOf(actor), chosen, falls: ready && chosen && shown(forecast?.falls[crew.indexOf(actor)]) };
      }),
      foes: this.#standing.map(([actor, count]) => ({ ...rowOf(actor), count })),
      world: world.map(option),
      bestiary: bestiary.map(option),
      morale: this.#morale,
      seed: this.#seed,
      figures: ready && [
        ...(["someoneFalls", "someoneDies", "allFall", "crewWins"] as const).map((key) => ({
          label: t(`Odds.Figure.${key}`),
          value: shown(forecast?.[key]),
        })),
        {
          label: t("Odds.Figure.rounds"),
          value: forecast?.rounds.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 }) ?? "…",
        },
      ],
      assumptions: ["fights", "order", "weapons", "targets", "end"].map((key) =>
        t(`Odds.Assumes.${key}`, { fights: formatNumber(FIGHTS), rounds: MAX_ROUNDS }),
      ),
    };
  }
}

export async function open(): Promise<void> {
  await new Comparison().render({ force: true });
}
