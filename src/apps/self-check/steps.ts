import { t } from "../../common/language.ts";
import { ITEM_MODELS } from "../../data/items/models.ts";
import {
  checkHomeTabs,
  checkHouseRules,
  checkKeyedPage,
  checkRecords,
  checkSite,
  checkTours,
} from "./campaign-checks.ts";
import { checkRelay, checkTabs, checkUsers } from "./connections.ts";
import { checkCards, checkDice, checkInterface, checkPacks, checkTables } from "./installation.ts";
import { leftovers, removeLeftovers } from "./leftovers.ts";
import { expectSame, type CheckStep } from "./run.ts";
import { checkPrompt, inWindow, toolSteps } from "./windows.ts";
import { checkItem, checkRights, checkSpacer, identity, SPECIMENS, WriteChecks } from "./write-checks.ts";

const keysOf = <T extends object>(record: T): (keyof T & string)[] =>
  Object.keys(record).filter((key): key is keyof T & string => key in record);

async function tidyUp(): Promise<void> {
  await removeLeftovers();
  expectSame(
    "Document#delete",
    leftovers().map(({ id }) => id),
    [],
  );
}

function moduleSteps(): CheckStep[] {
  const steps: CheckStep[] = [];
  Hooks.callAll("plerion.selfCheck", steps, { temporary: identity, inWindow });
  return steps;
}

/** The steps of one run, in order. */
export function allSteps(): CheckStep[] {
  const trial = new WriteChecks();
  const step = (key: string, run: CheckStep["run"], name = ""): CheckStep => ({
    label: t(`SelfCheck.Step.${key}`, { name }),
    run,
  });
  const { i18n } = game;
  return [
    step("interface", checkInterface),
    step("dice", checkDice),
    step("cards", checkCards),
    step("prompt", checkPrompt),
    step("users", checkUsers),
    step("relay", checkRelay),
    step("tabs", checkTabs),
    step("rights", checkRights),
    step("tables", checkTables),
    step("subsector", () => trial.subsector()),
    step("packs", checkPacks),
    ...keysOf(SPECIMENS).map((type) => step("sheet", () => trial.actor(type), i18n.localize(`TYPES.Actor.${type}`))),
    ...keysOf(ITEM_MODELS).map((type) => step("sheet", () => checkItem(type), i18n.localize(`TYPES.Item.${type}`))),
    step("spacer", checkSpacer),
    step("damage", () => trial.damage()),
    step("effect", () => trial.effect()),
    step("itemEffect", () => trial.itemEffect()),
    step("token", () => trial.token()),
    step("sight", () => trial.sight()),
    step("icon", () => trial.icon()),
    ...toolSteps(),
    step("tool", () => trial.statBlock(), t("Export.Title")),
    step("tool", checkHouseRules, t("HouseRules.Title")),
    step("homeTabs", checkHomeTabs),
    step("tours", checkTours),
    step("site", checkSite),
    step("keyed", checkKeyedPage),
    step("records", checkRecords),
    ...moduleSteps(),
    step("tidy", tidyUp),
  ];
}
