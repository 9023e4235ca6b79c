import * as v from "valibot";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, isInput } from "../../common/dom.ts";
import { enqueue } from "../../common/queue.ts";
import type { Interests } from "../../common/relevance.ts";
import { showWindow, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { t } from "../shared/language.ts";
import { openJournal } from "../shared/packs.ts";
import { parsed } from "../shared/requests.ts";
import { MODULE_ID } from "../shared/settings.ts";
import { confirm, toolkit } from "../shared/system.ts";
import { renderTemplate } from "../shared/templates.ts";
import { type Lists, readLists } from "./lists.ts";
import { GAME_TYPE } from "./page.ts";
import { type Game, newGame, partsHeld, phaseOf } from "./rules/game.ts";
import { CLASSES, type ClassKey, LOCATIONS, MoveSchema } from "./rules/moves.ts";
import { replay } from "./rules/play.ts";
import { ask, gamesFor, movesOf, type Page } from "./table.ts";
import { boardView, type Plan } from "./view.ts";

const JOURNAL_HOOKS = [
  "createJournalEntry",
  "updateJournalEntry",
  "deleteJournalEntry",
  "createJournalEntryPage",
  "updateJournalEntryPage",
  "deleteJournalEntryPage",
] as const;

const seatIn = ({ seat }: DOMStringMap): ClassKey => parsed(v.picklist(CLASSES), seat);
const lootIn = ({ column, row }: DOMStringMap): { column: string; row: number } | null =>
  column ? { column, row: Number(row) } : null;

async function rollDie(faces: number): Promise<number | undefined> {
  return (await (await toolkit()).rollDice([faces], { whisper: [], isContentVisible: true })).results[0];
}

class Board extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("extras tpk", "PLERION_EXTRAS.Tpk.Open", 900, 640);

  readonly #lists: Lists;
  /** The page that the board shows. Without one, it follows the newest game. */
  readonly #pinned: string | undefined;
  /** What players have typed before rolling, by game, scene and seat. */
  readonly #plans = new Map<string, Plan>();
  /** A move answers what was on show, which may be behind the page. */
  #shown: { page: string; game: Game; moves: number } = { page: "", game: newGame(), moves: 0 };

  constructor(options: { id: string }, lists: Lists, pinned: string | undefined) {
    super(options);
    [this.#lists, this.#pinned] = [lists, pinned];
  }

  protected readonly template = "tpk/board";
  protected override readonly renderTemplate = renderTemplate;
  protected override readonly interests: Interests = { pages: [GAME_TYPE] };
  protected override readonly watched = JOURNAL_HOOKS;
  protected readonly clicks: Clicks = {
    rules: () => openJournal("tpk"),
    create: async () => {
      const seen = gamesFor(game.user).length;
      const playing = seen > 0 && !["seating", "victory", "defeat"].includes(phaseOf(this.#shown.game));
      return (
        (!playing || (await confirm(t("Tpk.Abandon.Label"), t("Tpk.Abandon.Hint")))) && ask({ do: "create", seen })
      );
    },
    undo: () => ask({ do: "undo", page: this.#shown.page, seen: this.#shown.moves }),
    sit: ({ dataset: { seat } }) => {
      const sitter = game.user.isGM ? { user: "", name: "" } : { user: game.user.id, name: game.user.name };
      return this.#move({ type: "sit", seat, ...sitter });
    },
    stand: ({ dataset: { seat } }) => this.#move({ type: "stand", seat }),
    begin: () => this.#move({ type: "reveal", location: 1 }),
    reveal: () => this.#move({ type: "reveal" }, ["location", LOCATIONS]),
    hint: () => this.#move({ type: "hint" }, ["die", 6]),
    roll: ({ dataset: data }) =>
      this.#move({ type: "roll", seat: data.seat, ...this.#planOf(seatIn(data)) }, ["die", 6]),
    bonus: ({ dataset: { seat, bonus, on } }) => this.#move({ type: "bonus", seat, bonus, on: on !== "true" }),
    raise: () => this.#move({ type: "raise", to: (this.#shown.game.scenes.at(-1)?.raised ?? 0) + 1 }),
    refill: () => this.#move({ type: "refill", left: this.#shown.game.refills }),
    award: ({ dataset: { seat } }) => this.#move({ type: "award", seat }),
    search: () => this.#move({ type: "search" }, ["die", 6]),
    take: ({ dataset: data }) => this.#move({ type: "take", loot: lootIn(data) }),
    lose: ({ dataset: data }) => this.#move({ type: "lose", loot: lootIn(data) }),
  };

  /** `rolled` is the field of the move that a die fills, and that die. */
  #move(fields: object, rolled?: [string, number]): Promise<unknown> {
    const { page, game: played } = this.#shown;
    return enqueue(MODULE_ID, async () => {
      const die = rolled && { [rolled[0]]: await rollDie(rolled[1]) };
      const move = parsed(MoveSchema, { scene: played.scenes.length, ...fields, ...die });
      return ask({ do: "move", page, move });
    });
  }

  #planOf(seat: ClassKey): Plan {
    const { page, game: played } = this.#shown;
    const key = `${page} ${played.scenes.length} ${seat}`;
    const plan = this.#plans.get(key) ?? { idea: "", inClass: false, withLoot: false };
    plan.withLoot &&= partsHeld(played, seat) > 0;
    this.#plans.set(key, plan);
    return plan;
  }

  protected override onEdit(control: Control): unknown {
    const { field } = control.dataset;
    if (field === "danger") return this.#move({ type: "danger", text: control.value.trim() });
    const plan = this.#planOf(seatIn(control.dataset));
    if (field === "inClass" || field === "withLoot") plan[field] = isInput(control) && control.checked;
    else plan.idea = control.value.trim();
    return null;
  }

  #page(): Page | undefined {
    return gamesFor(game.user).findLast(({ uuid }) => (this.#pinned ?? uuid) === uuid);
  }

  protected view() {
    const page = this.#page();
    const head = { referee: game.user.isGM, canCreate: game.user.isGM && !this.#pinned };
    if (!page) return { ...head, missing: t(this.#pinned ? "Tpk.Gone" : "Tpk.NoGame") };
    const moves = movesOf(page);
    this.#shown = { page: page.uuid, game: replay(moves), moves: moves.length };
    const view = boardView({ game: this.#shown.game, lists: this.#lists, planOf: (seat) => this.#planOf(seat) });
    return {
      ...head,
      ...view,
      name: page.name,
      canUndo: head.referee && moves.length > 0,
    };
  }
}

/** Opens the game on a page, or else the newest. */
export function openBoard(uuid?: string): Promise<void> {
  const id = `tpk-board-${uuid?.replaceAll(".", "-") ?? "newest"}`;
  return showWindow(id, async (options) => new Board(options, await readLists(), uuid));
}
