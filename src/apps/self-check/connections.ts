/** The checks of the line to other users, and to this user's other tab. */
import { t } from "../../common/language.ts";
import { ping, PING_QUERY } from "../../operations/ping.ts";
import { RELAY_QUERY } from "../../operations/relay.ts";
import { withDeadline } from "../../platform/deadline.ts";
import { askTab, hasOtherTab, leads, TAB } from "../../platform/tabs.ts";
import { expectSame, Skipped, until } from "./run.ts";

const QUERY_LIMIT_MS = 10_000;
const REQUEST_LIMIT_MS = 30_000;

/** The query points at no request, so every client refuses it, and that answer is the proof. */
export async function checkUsers(): Promise<string> {
  const barred = game.users.filter((user) => user.role !== CONST.USER_ROLES.NONE && !user.can("QUERY_USER"));
  if (barred.length > 0) throw new Error(t("SelfCheck.NoQueries", { count: barred.length }));
  const others = game.users.filter((user) => user.active && !user.isSelf);
  if (others.length === 0) throw new Skipped(t("SelfCheck.Alone"));
  const pointer = { user: "", id: 0 };
  const replies = await Promise.all(
    others.map((user) => withDeadline(QUERY_LIMIT_MS, (options) => user.query(RELAY_QUERY, pointer, options))),
  );
  expectSame("User#query", replies.filter(({ refused }) => refused).length, others.length);
  return t("SelfCheck.Answered", { count: others.length });
}

/** Each player's client writes a request to its user and points the referee at it, just as for a hit or a trade. */
export async function checkRelay(): Promise<string> {
  const players = game.users.filter((user) => user.active && !user.isGM);
  if (players.length === 0) throw new Skipped(t("SelfCheck.NoPlayers"));
  await Promise.all(
    players.map(async (user) => {
      const before = user.getFlag("plerion", "answered") ?? 0;
      const { refused } = await withDeadline(REQUEST_LIMIT_MS, (options) => user.query(PING_QUERY, {}, options));
      if (refused) throw new Error(t("SelfCheck.Mismatch", { what: "submit", found: refused, wanted: "null" }));
      await until("flags.plerion.answered", () => (user.getFlag("plerion", "answered") ?? 0) > before);
    }),
  );
  return t("SelfCheck.Answered", { count: players.length });
}

/** With two tabs, a request from the one that stands by must be answered by the one in charge. */
export async function checkTabs(): Promise<string> {
  expectSame("User#query (self)", await askTab(TAB), true);
  if (!(await hasOtherTab())) throw new Skipped(t("SelfCheck.OneTab"));
  const led = leads();
  expectSame(".plerion.standby", document.querySelector(".plerion.standby") !== null, !led);
  if (led) {
    const { refused } = await withDeadline(REQUEST_LIMIT_MS, (options) =>
      game.user.query(PING_QUERY, { standby: true }, options),
    );
    expectSame("submit", refused, null);
  } else await ping(null);
  expectSame("flags.plerion.tab", leads(), led);
  return t(led ? "SelfCheck.ThisTab" : "SelfCheck.OtherTab");
}
