import type { SubsectorOptions } from "./actions/galaxy/generate.ts";
import { registerModuleOperation, submitModuleOperation } from "./actions/module-operations.ts";
import type { GenerateOptions } from "./actions/outfitting.ts";
import type { UseOptions } from "./actions/powers.ts";
import type { SaveOptions, SaveOutcome } from "./actions/saves.ts";
import type { toolkit } from "./actions/toolkit.ts";
import { apps } from "./platform/apps.ts";
import type { Words } from "./platform/language.ts";
import { actorByUuid, itemByUuid } from "./platform/lookup.ts";
import { explaining, Refusal, WHOLE_KEY } from "./platform/refusal.ts";
import { isLeadTab } from "./platform/tabs.ts";
import type { Portable } from "./formats/subsector.ts";
import type { ShipAbility } from "./rules/ships/terms.ts";
import type { Draw } from "./rules/tables/table.ts";
import type { Ability } from "./rules/terms.ts";

function present<T>(document: T | null): T {
  if (document === null) throw new Refusal("Gone");
  return document;
}

/** `game.plerion`. Each function resolves to null, after telling the user why, when it is refused. */
export const api = {
  rollSave: (
    actorUuid: string,
    ability: Ability | ShipAbility,
    options: SaveOptions = {},
  ): Promise<SaveOutcome | null> => explaining(() => present(actorByUuid(actorUuid)).rollSave(ability, options)),

  useItem: (itemUuid: string, options?: UseOptions): Promise<ChatMessage.Implementation | null> =>
    explaining(() => present(itemByUuid(itemUuid)).use(options)),

  addToFight: (creature: Actor.Implementation, count = 1): Promise<Actor.Implementation[] | null> =>
    explaining(async () => (await import("./actions/fight.ts")).addToFight(creature, count)),

  /** Data for `Actor.create`. */
  generateCharacter: (options: GenerateOptions = {}): Promise<Actor.CreateData | null> =>
    explaining(async () => (await import("./actions/outfitting.ts")).generateCharacter(options)),

  generateSubsector: (options: SubsectorOptions = {}): Promise<Portable | null> =>
    explaining(async () => (await import("./actions/galaxy/generate.ts")).generateSubsector(options)),

  openStarMap: (id?: string): Promise<unknown> => explaining(async () => (await apps.starMap()).openStarMap(id)),

  openOracles: (): Promise<unknown> => explaining(async () => (await apps.oracles()).openOracles()),

  drawTable: (key: string): Promise<Draw | null> =>
    explaining(async () => (await import("./actions/draws.ts")).drawOn(key)),

  openCreator: (): Promise<unknown> => explaining(async () => (await apps.creator()).openCreator()),

  openShipbuilder: (): Promise<unknown> => explaining(async () => (await apps.shipbuilder()).openShipbuilder()),

  openMarket: (): Promise<unknown> => explaining(async () => (await apps.market()).openMarket()),

  openImporter: (): Promise<unknown> => explaining(async () => (await apps.importer()).openImporter()),

  openCrewScreen: (): Promise<unknown> => explaining(async () => (await apps.crewScreen()).openCrewScreen()),

  registerOperation: registerModuleOperation,

  submit: (name: string, request?: unknown): Promise<true | null> =>
    explaining(() => submitModuleOperation(name, request)),

  refusal: (key: string, words?: Words): Error => new Refusal(WHOLE_KEY + key, words),

  explaining,

  isLeadTab,

  toolkit: async (): Promise<typeof toolkit> => (await import("./actions/toolkit.ts")).toolkit,
};
