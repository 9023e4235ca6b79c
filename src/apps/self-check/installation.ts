/** The checks that write nothing: files, packs, dice, cards and the line to other users. */
import { enrich, iconPath } from "../../platform/templates.ts";
import { rollDice } from "../../platform/dice.ts";
import { t } from "../../platform/language.ts";
import { Refusal } from "../../platform/refusal.ts";
import { RELAY_QUERY } from "../../platform/relay.ts";
import { packTables } from "../../platform/content.ts";
import { keyOfTable, loadTables } from "../../platform/tables.ts";
import { applyMessageMode } from "../../platform/version.ts";
import { sum } from "../../rules/dice/formula.ts";
import { temporaryId } from "./leftovers.ts";
import { expectSame, Skipped } from "./run.ts";
import { expectDrawn } from "./windows.ts";

const SIDEBAR_TABS = ["actors", "tables", "journal", "scenes", "combat"];
const QUERY_LIMIT_MS = 10_000;

export async function checkInterface(): Promise<void> {
  const styled = document.body.appendChild(Object.assign(document.createElement("div"), { className: "plerion" }));
  const accent = getComputedStyle(styled).getPropertyValue("--pl-accent");
  styled.remove();
  expectSame("plerion.css", accent !== "", true);
  await Object.assign(new Image(), { src: iconPath("spaceship") }).decode();

  // Core need not have drawn a tab that has never been shown.
  const drawn = SIDEBAR_TABS.filter((id) => document.getElementById(id)?.childElementCount);
  const bare = drawn.filter((id) => !document.querySelector(`#${id} :is(header, .directory-header) > .plerion.tools`));
  expectSame("sidebar :not(.plerion.tools)", bare, []);

  const text = document.createElement("template");
  text.innerHTML = await enrich("<p>[[/save dex]]</p>", null);
  expectSame("enrichHTML .text-link.save", text.content.querySelectorAll(".text-link.save").length, 1);
}

/** A document that fails validation is left out of what is read, but stays in the index. */
export async function checkPacks(): Promise<string> {
  const names = Array.from(game.system.packs, ({ name }) => name);
  let count = 0;
  for (const name of names) {
    const pack = game.packs.get(`plerion.${name}`);
    const read = (await pack?.getDocuments())?.length;
    if (!pack || !read) throw new Refusal("NoPack", { name });
    expectSame(pack.collection, read, pack.index.size);
    count += read;
  }
  return t("SelfCheck.Read", { count, packs: names.length });
}

/** This includes the world's customised copies. */
export async function checkTables(): Promise<void> {
  await loadTables((await packTables()).map(keyOfTable));
}

export async function checkDice(): Promise<void> {
  const faces = [4, 8, 20];
  for (const keep of ["highest", "lowest", "all"] as const) {
    const { results, rolls } = await rollDice(faces, { keep, interactive: false });
    const within = results.map((result, index) => result >= 1 && result <= (faces[index] ?? 0));
    expectSame("Roll#dice", within, [true, true, true]);
    const totals = { highest: Math.max(...results), lowest: Math.min(...results), all: sum(results) };
    expectSame("Roll#total", rolls[0]?.total, totals[keep]);
  }
  const secret: ChatMessage.CreateData = {};
  applyMessageMode(secret, true);
  expectSame("ChatMessage#whisper", Array.isArray(secret.whisper) && secret.whisper.length > 0, true);
}

export async function expectCard(message: ChatMessage.Implementation): Promise<void> {
  expectDrawn((await message.renderHTML()).querySelector(".message-content .plerion.card"));
}

/** They are drawn but never posted, because even a private roll shows everyone a stub. */
export async function checkCards(): Promise<void> {
  const { results, rolls } = await rollDice([20], { interactive: false });
  const name = t("SelfCheck.Title");
  const cards: ChatMessage.CreateData[] = [
    { type: "save", system: { ability: "str", score: 10, results } },
    { type: "groupSave", system: { savers: [{ name, score: 10, results }] } },
    { type: "item", system: { name, img: iconPath("spaceship") } },
    { type: "report", system: { title: { key: "SelfCheck.Title" }, img: iconPath("spaceship") } },
  ];
  for (const card of cards)
    await expectCard(new ChatMessage.implementation({ ...card, _id: temporaryId(), rolls, content: "<div></div>" }));
}

/** The query points at no request, so every client refuses it, and that answer is the proof. */
export async function checkUsers(): Promise<string> {
  const barred = game.users.filter((user) => user.role !== CONST.USER_ROLES.NONE && !user.can("QUERY_USER"));
  if (barred.length > 0) throw new Error(t("SelfCheck.NoQueries", { count: barred.length }));
  const others = game.users.filter((user) => user.active && !user.isSelf);
  if (others.length === 0) throw new Skipped(t("SelfCheck.Alone"));
  const pointer = { user: "", id: 0 };
  const replies = await Promise.all(
    others.map((user) => user.query(RELAY_QUERY, pointer, { timeout: QUERY_LIMIT_MS })),
  );
  expectSame("User#query", replies.filter(({ refused }) => refused).length, others.length);
  return t("SelfCheck.Answered", { count: others.length });
}
