import type { OracleQuestion } from "../actions/campaign/log.ts";
import type { CampaignOptions } from "../actions/campaign/start.ts";
import type { GenerateOptions } from "../actions/characters/generation.ts";
import type { UseOptions } from "../actions/combat/item-strikes.ts";
import type { SubsectorOptions } from "../actions/galaxy/generate.ts";
import type { SaveOptions, SaveOutcome } from "../actions/saves/saves.ts";
import type { PortableSite, SiteOptions } from "../actions/sites/generate.ts";
import { whileBusy } from "../common/clicks.ts";
import type { I18nParams } from "../common/language.ts";
import { actorByUuid } from "../common/lookup.ts";
import { present, Refusal, showingRefusals, WHOLE_KEY } from "../common/refusal.ts";
import { stoppedBy } from "../data/conditions.ts";
import { itemOrLike, takesAnAction } from "../data/items/inventory.ts";
import { registerMigration } from "../data/migrations/outdated.ts";
import type { Portable } from "../formats/subsector.ts";
import { timerTime } from "../platform/clock.ts";
import { load, openTool } from "../platform/lazy.ts";
import { isLeadTab } from "../platform/tabs.ts";
import type { ShipAbility } from "../rules/ships/terms.ts";
import type { Draw } from "../rules/tables/table.ts";
import type { Ability } from "../rules/terms.ts";
import type { CampaignSummary } from "./campaign.ts";
import { registerModuleOperation, submitModuleOperation } from "./module-operations.ts";
import type { toolkit } from "./toolkit.ts";

/** Core does not tell a macro which slot ran it. */
const pressedSlot = (): Element | null => document.querySelector("#hotbar [data-slot]:hover");

/** `game.plerion`. Each function resolves to null, after telling the user why, when it is refused. */
export const api = {
  rollSave: (
    actorUuid: string,
    ability: Ability | ShipAbility,
    options: SaveOptions = {},
  ): Promise<SaveOutcome | null> =>
    whileBusy(pressedSlot(), () => present(actorByUuid(actorUuid)).rollSave(ability, options)),

  useItem: (itemUuid: string, options?: UseOptions & { like?: number }): Promise<ChatMessage.Implementation | null> =>
    whileBusy(pressedSlot(), async () => {
      const item = present(itemOrLike(itemUuid, options?.like));
      const asks = options?.clicked && item.actor && takesAnAction(item) && stoppedBy(item.actor);
      return asks && item.actor && !(await (await load("apps/prompts/care")).confirmAnyway(item.actor))
        ? null
        : item.use(options);
    }),

  addToFight: (creature: Actor.Implementation, count = 1): Promise<Actor.Implementation[] | null> =>
    showingRefusals(async () => (await load("actions/combat/foes")).addToFight(creature, count)),

  /** Data for `Actor.create`. */
  generateCharacter: (options: GenerateOptions = {}): Promise<Actor.CreateData | null> =>
    showingRefusals(async () => (await load("actions/characters/generation")).generateCharacter(options)),

  generateSubsector: (options: SubsectorOptions = {}): Promise<Portable | null> =>
    showingRefusals(async () => (await load("actions/galaxy/generate")).generateSubsector(options)),

  generateSite: (options: SiteOptions = {}): Promise<PortableSite | null> =>
    showingRefusals(async () => (await load("actions/sites/generate")).generateSite(options)),

  createSite: (
    options: SiteOptions = {},
  ): Promise<{ scene: Scene.Implementation; journal: JournalEntry.Implementation } | null> =>
    showingRefusals(async () => (await load("actions/sites/edit")).createSite(options)),

  startCampaign: (options: CampaignOptions = {}): Promise<true | null> =>
    showingRefusals(async () => (await load("actions/campaign/start")).startCampaign(options)),

  campaign: (): Promise<CampaignSummary | null> =>
    showingRefusals(async () => (await load("api/campaign")).campaignSummary()),

  askOracle: (question: OracleQuestion = {}): Promise<{ roll: number; answer: string } | null> =>
    showingRefusals(async () => (await load("actions/campaign/log")).askOracle(question)),

  openSites: (id?: string): Promise<unknown> => showingRefusals(async () => (await load("sites")).open(id)),

  passDays: (days: number): Promise<true | null> =>
    showingRefusals(async () => (await load("actions/time/upkeep")).passUsualDays(days)),

  timerTime,

  openTool: (name: string): Promise<unknown> => showingRefusals(() => openTool(name)),

  openStarMap: (id?: string): Promise<unknown> => showingRefusals(async () => (await load("starMap")).open(id)),

  openOracles: (): Promise<unknown> => showingRefusals(() => openTool("oracles")),

  drawTable: (key: string): Promise<Draw | null> =>
    showingRefusals(async () => (await load("actions/tables/draws")).drawOn(key)),

  openCreator: (): Promise<unknown> => showingRefusals(() => openTool("creator")),

  openShipbuilder: (): Promise<unknown> => showingRefusals(() => openTool("builder")),

  openMarket: (): Promise<unknown> => showingRefusals(() => openTool("market")),

  openImporter: (): Promise<unknown> => showingRefusals(() => openTool("importer")),

  openCrewScreen: (): Promise<unknown> => showingRefusals(() => openTool("crew")),

  openFight: (): Promise<unknown> => showingRefusals(() => openTool("fightScreen")),

  openShop: (actor?: Actor.Implementation): Promise<unknown> =>
    showingRefusals(async () => (await load("shop")).open(actor)),

  registerOperation: registerModuleOperation,

  registerMigration,

  submit: (name: string, request?: unknown): Promise<true | null> =>
    showingRefusals(() => submitModuleOperation(name, request)),

  refusal: (key: string, words?: I18nParams): Error => new Refusal(`${WHOLE_KEY}${key}`, words),

  explaining: showingRefusals,

  isLeadTab,

  toolkit: async (): Promise<typeof toolkit> => (await load("api/toolkit")).toolkit,
};
