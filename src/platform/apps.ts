/** The lazy chunks. This is the only way from another layer into `apps/`, so that none is loaded at start. */
export const apps = {
  form: () => import("../apps/prompts/form.ts"),
  attackPrompts: () => import("../apps/prompts/attack.ts"),
  inventoryPrompts: () => import("../apps/prompts/inventory.ts"),
  fightPrompts: () => import("../apps/prompts/fight.ts"),
  carePrompts: () => import("../apps/prompts/care.ts"),
  tradePrompts: () => import("../apps/prompts/trade.ts"),
  crewPrompts: () => import("../apps/crew/prompts.ts"),
  crewScreen: () => import("../apps/crew/crew-screen.ts"),
  starMap: () => import("../apps/galaxy/star-map.ts"),
  market: () => import("../apps/market/market.ts"),
  oracles: () => import("../apps/oracles/oracles.ts"),
  creator: () => import("../apps/creator/creator.ts"),
  tableList: () => import("../apps/tables/table-list.ts"),
  shipOrders: () => import("../apps/ships/orders.ts"),
  shipPrompts: () => import("../apps/ships/prompts.ts"),
  shipbuilder: () => import("../apps/ships/builder.ts"),
};
