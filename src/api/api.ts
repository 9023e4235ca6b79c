import type { GenerateOptions } from "../actions/characters/generation.ts";
import type { UseOptions } from "../actions/combat/item-strikes.ts";
import type { SubsectorOptions } from "../actions/galaxy/generate.ts";
import type { SaveOptions, SaveOutcome } from "../actions/saves/saves.ts";
import type { Words } from "../common/language.ts";
import { actorByUuid, itemByUuid } from "../common/lookup.ts";
import { explaining, Refusal, WHOLE_KEY } from "../common/refusal.ts";
import type { Portable } from "../formats/subsector.ts";
import { load, openTool } from "../platform/lazy.ts";
import { isLeadTab } from "../platform/tabs.ts";
import type { ShipAbility } from "../rules/ships/terms.ts";
import type { Draw } from "../rules/tables/table.ts";
import type { Ability } from "../rules/terms.ts";
import { registerModuleOperation, submitModuleOperation } from "./module-operations.ts";
import type { toolkit } from "./toolkit.ts";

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
    explaining(async () => (await load("actions/combat/foes")).addToFight(creature, count)),

  /** Data for `Actor.create`. */
  generateCharacter: (options: GenerateOptions = {}): Promise<Actor.CreateData | null> =>
    explaining(async () => (await load("actions/characters/generation")).generateCharacter(options)),

  generateSubsector: (options: SubsectorOptions = {}): Promise<Portable | null> =>
    explaining(async () => (await load("actions/galaxy/generate")).generateSubsector(options)),

  openTool: (name: string): Promise<unknown> => explaining(() => openTool(name)),

  openStarMap: (id?: string): Promise<unknown> => explaining(async () => (await load("starMap")).open(id)),

  openOracles: (): Promise<unknown> => explaining(() => openTool("oracles")),

  drawTable: (key: string): Promise<Draw | null> =>
    explaining(async () => (await load("actions/tables/draws")).drawOn(key)),

  openCreator: (): Promise<unknown> => explaining(() => openTool("creator")),

  openShipbuilder: (): Promise<unknown> => explaining(() => openTool("builder")),

  openMarket: (): Promise<unknown> => explaining(() => openTool("market")),

  openImporter: (): Promise<unknown> => explaining(() => openTool("importer")),

  openCrewScreen: (): Promise<unknown> => explaining(() => openTool("crew")),

  registerOperation: registerModuleOperation,

  submit: (name: string, request?: unknown): Promise<true | null> =>
    explaining(() => submitModuleOperation(name, request)),

  refusal: (key: string, words?: Words): Error => new Refusal(`${WHOLE_KEY}${key}`, words),

  explaining,

  isLeadTab,

  toolkit: async (): Promise<typeof toolkit> => (await load("api/toolkit")).toolkit,
};
