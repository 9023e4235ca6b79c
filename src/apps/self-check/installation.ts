/** The checks that write nothing: files, packs, dice and cards. */
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { enrich, iconPath } from "../../common/templates.ts";
import { packTables } from "../../platform/content.ts";
import { rollDice } from "../../platform/dice.ts";
import { keyOfTable, loadAllTables } from "../../platform/tables.ts";
import { applyMessageMode } from "../../platform/version.ts";
import { sum } from "../../rules/dice/formula.ts";
import { temporaryId } from "./leftovers.ts";
import { expectSame } from "./run.ts";
import { expectDrawn } from "./windows.ts";

const SIDEBAR_TABS = ["actors", "tables", "journal", "scenes", "combat"];

export async function checkInterface(): Promise<void> {
  const styled = document.body.appendChild(Object.assign(document.createElement("div"), { className: "plerion" }));
  const accent = getComputedStyle(styled).getPropertyValue("--pl-accent");
  styled.remove();
  expectSame("plerion.css", accent !== "", true);
  await Object.assign(new Image(), { src: iconPath("spaceship") }).decode();

  // Core need not have drawn a tab that has never been shown.
  const drawn = SIDEBAR_TABS.filter((id) => document.getElementById(id)?.childElementCount);
  const bare = drawn.filter(
    (id) => !document.querySelector(`#${id} :is(.combat-tracker-header, .directory-header) > .plerion.tools`),
  );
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
  await loadAllTables((await packTables()).map(keyOfTable));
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
