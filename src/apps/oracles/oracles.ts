import { listSubsectors, readSubsector } from "../../actions/galaxy/store.ts";
import { bestiary, postReading, type Reading, saveReading, scoresOf } from "../../actions/tables/oracles.ts";
import { addGroups, groupsOfMembers } from "../../actions/tables/roster.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { notify, t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { TABLE_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { load } from "../../platform/lazy.ts";
import { partId } from "../../platform/signatures.ts";
import { loadAllTables, loadTables } from "../../platform/tables.ts";
import { GENDERS } from "../../rules/characters/creation.ts";
import { consult, type Oracle, ORACLES, type Question, SPARK_TABLES } from "../../rules/oracles.ts";
import { MAX_FOES } from "../../rules/tables/encounters.ts";
import { isOneOf } from "../../rules/terms.ts";

function newQuestion(choice = ""): Question {
  return { seed: foundry.utils.randomID(), rerolls: {}, choice };
}

/** Values with their labels, for the one thing that an oracle lets the referee pick. */
async function choicesFor(oracle: Oracle): Promise<[string, string][]> {
  if (oracle === "mission") return listSubsectors().map(({ id, name }) => [id, name]);
  if (oracle === "spark") return SPARK_TABLES.map((table) => [table, table]);
  if (oracle === "name") return GENDERS.map((gender) => [gender, t(`Oracle.Gender.${gender}`)]);
  return oracle === "encounter"
    ? (await bestiary()).filter(({ escortOnly }) => !escortOnly).map(({ key, name }) => [key, name])
    : [];
}

class Oracles extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("oracles", "PLERION.Tools.oracles.Label", 580, 480);

  #oracle: Oracle = "mission";
  /** Each oracle keeps its result while another is consulted. */
  readonly #questions: Partial<Record<Oracle, Question>> = {};
  /** The journal of each result that has been saved, so that saving it again only opens that. */
  readonly #saved = new Map<string, string | null>();
  /** What is on show, which is what the buttons act on. */
  #reading: Reading | null = null;

  protected readonly template = "galaxy/oracles";

  protected override readonly interests: Interests = { pages: ["subsector"] };
  protected override readonly watched = [...TABLE_HOOKS, "updateJournalEntryPage", "deleteJournalEntry"] as const;

  protected readonly clicks: Clicks = {
    oracle: ({ dataset: { oracle } }) => isOneOf(ORACLES, oracle) && (this.#oracle = oracle),
    roll: () => (this.#questions[this.#oracle] = newQuestion(this.#question.choice)),
    reroll: (button) => {
      const [{ rerolls }, part] = [this.#question, dataOf(button, "part") ?? ""];
      rerolls[part] = (rerolls[part] ?? 0) + 1;
      if (part === "place" || part === "where") this.#question.place = undefined;
    },
    whisper: () => this.#reading && postReading(this.#reading, false),
    show: () => this.#reading && postReading(this.#reading, true),
    save: () => enqueue(this.id, async () => this.#reading && this.#save(this.#reading)),
    job: async () => {
      if (!this.#reading) return;
      const [{ answers }, { choice, seed }] = [this.#reading, this.#question];
      await (
        await load("actions/campaign/missions")
      ).postMission(partId(String(seed), JSON.stringify(answers)), answers, choice);
      await (await load("crew")).open("jobs");
    },
    creature: () => openSheet(this.#reading?.creature),
    fight: () => this.#reading && this.#fight(this.#reading),
  };

  get #question(): Question {
    return (this.#questions[this.#oracle] ??= newQuestion());
  }

  async #save(reading: Reading): Promise<void> {
    const key = JSON.stringify([reading.oracle, reading.answers]);
    const entry = game.journal.get(this.#saved.get(key) ?? "") ?? (await saveReading(reading));
    this.#saved.set(key, entry.id);
    await openSheet(entry);
  }

  async #fight({ creature, answers }: Reading): Promise<void> {
    const count = Math.min(MAX_FOES, Number(answers.find(({ part }) => part === "number")?.text));
    const escort = answers.flatMap(({ key: who, count }) => (count ? { who, count } : []));
    const added = await addGroups([{ actor: creature, count }, ...(await groupsOfMembers(escort))]);
    notify("info", "Fight.Added", { names: added.map(({ name }) => name).join(", ") });
  }

  protected override onEdit({ value }: Control): void {
    Object.assign(this.#question, { choice: value, place: undefined });
  }

  async #consult(oracle: Oracle, question: Question): Promise<Reading> {
    const listed = oracle === "mission" ? listSubsectors() : [];
    const place = listed.find(({ id }) => id === question.choice) ?? listed[0];
    const beasts = oracle === "encounter" ? await bestiary() : [];
    const sources = {
      tables: await (oracle === "encounter" ? loadAllTables() : loadTables([])),
      subsector: place ? readSubsector(place.id) : null,
      beasts,
    };
    const answers = consult(oracle, question, sources);
    const shown = answers.find(({ part }) => part === "place");
    if (shown && place) Object.assign(question, { choice: place.id, place: shown.key });
    const met = answers.find(({ part }) => part === "creature");
    return { oracle, answers, creature: beasts.find(({ key }) => key === met?.key)?.actor ?? null };
  }

  protected async view() {
    const [oracle, question] = [this.#oracle, this.#question];
    const head = {
      oracles: ORACLES.map((each) => ({ oracle: each, on: each === oracle, label: t(`Oracle.Kind.${each}`) })),
    };
    try {
      const { answers, creature } = (this.#reading = await this.#consult(oracle, question));
      const choices = (await choicesFor(oracle)).map(([word, label]) => ({
        word,
        label,
        on: word === question.choice,
      }));
      const scores = scoresOf(creature);
      return {
        ...head,
        mission: oracle === "mission",
        hint: t(`Oracle.Hint.${oracle}`),
        choice: choices.length > 0 && { label: t(`Oracle.Choice.${oracle}`), choices, random: oracle !== "mission" },
        answers: answers.map(({ part, text, results, secret, fixed }) => {
          return { part, text, secret, fixed, dice: results, label: t(`Oracle.Part.${part}`) };
        }),
        creature: creature && {
          name: creature.name,
          img: creature.img,
          scores: scores ? t("Oracle.Scores", scores) : "",
        },
      };
    } catch (error) {
      this.#reading = null;
      if (error instanceof Refusal) return { ...head, fault: error.text };
      throw error;
    }
  }
}

let oracles: Oracles | undefined;

export async function open(): Promise<void> {
  await (oracles ??= new Oracles()).render({ force: true });
}
