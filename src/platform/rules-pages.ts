/** The key of the page of the rules reference for each type of actor and item, for an artifact, and to start from. */
export const RULES_PAGES: Partial<Record<string, string>> = {
  character: "characters",
  creature: "creatures",
  vehicle: "vehicles",
  starship: "vehicles",
  weapon: "combat",
  armor: "equipment",
  gear: "equipment",
  implant: "cybernetics",
  talent: "psionics",
  module: "modules",
  cargo: "trade",
  fatigue: "rest",
  scar: "scars",
  archetype: "characters",
  artifact: "artifacts",
  start: "contents",
};
