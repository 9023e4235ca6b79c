/** Finds, makes and changes games. Every change runs on the referee's client, one at a time, so none is lost. */
import * as v from "valibot";
import { t } from "../shared/language.ts";
import { parsed } from "../shared/requests.ts";
import { refusal, type Run, submit } from "../shared/system.ts";
import { requireReferee, storeSystem } from "../shared/writes.ts";
import { GAME_TYPE, TpkData } from "./page.ts";
import { type Move, MoveSchema } from "./rules/moves.ts";
import { foulOf } from "./rules/play.ts";

export type Page = JournalEntryPage.Implementation;

function dataOf(page: Page): TpkData | null {
  const system: unknown = page.system;
  return system instanceof TpkData ? system : null;
}

/** The games that a user may see, oldest first. */
export function gamesFor(user: User.Implementation): Page[] {
  const pages = game.journal.contents.flatMap((entry) => entry.pages.contents);
  return pages
    .filter((page) => dataOf(page) && page.testUserPermission(user, "OBSERVER"))
    .sort((a, b) => a.sort - b.sort);
}

export function movesOf(page: Page): Move[] {
  return (dataOf(page)?.moves ?? []).flatMap((move) => (v.is(MoveSchema, move) ? move : []));
}

const Request = v.variant("do", [
  v.object({ do: v.literal("create"), seen: v.number() }),
  v.object({ do: v.literal("move"), page: v.string(), move: MoveSchema }),
  v.object({ do: v.literal("undo"), page: v.string(), seen: v.number() }),
]);

async function createGame(): Promise<void> {
  const games = gamesFor(game.user);
  const name = t("Tpk.Name", { number: games.length + 1 });
  const page = { name, type: GAME_TYPE, sort: (games.at(-1)?.sort ?? 0) + 1 } as const;
  await JournalEntry.implementation.create({
    name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    pages: [page],
  });
}

/** `seen` is how many games or moves there were, so that two referees who press at once make one change. */
export const runMove: Run = async (given, user) => {
  const request = parsed(Request, given);
  requireReferee();
  if (request.do !== "move" && !user.isGM) throw refusal("Tpk.Foul.notAllowed");
  if (request.do === "create") {
    if (gamesFor(user).length === request.seen) await createGame();
    return;
  }
  const page = gamesFor(user).find(({ uuid }) => uuid === request.page);
  if (!page) throw refusal("Tpk.Gone");
  const moves = movesOf(page);
  if (request.do === "undo") {
    if (moves.length === request.seen) await storeSystem(page, { moves: moves.slice(0, -1) });
    return;
  }
  const foul = foulOf(moves, request.move, { user: user.id ?? "", referee: user.isGM });
  if (foul) throw refusal(`Tpk.Foul.${foul}`);
  await storeSystem(page, { moves: [...moves, request.move] });
};

export function ask(request: v.InferInput<typeof Request>): Promise<true | null> {
  return submit("tpk", request);
}
