/** The lazy chunks. This is the only way from another layer into `apps/`, so that none is loaded at start. */
export const apps = {
  attackPrompts: () => import("../apps/prompts/attack.ts"),
  inventoryPrompts: () => import("../apps/prompts/inventory.ts"),
  fightPrompts: () => import("../apps/prompts/fight.ts"),
};
