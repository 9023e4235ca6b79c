/** The `journal/page` keys of the rules reference for each type of actor and item, for an artifact, and to start from. */
export const RULES_PAGES: Partial<Record<string, string>> = {
  character: "spacers/characters",
  creature: "referee/creatures",
  vehicle: "ships/vehicles",
  starship: "ships/vehicles",
  weapon: "danger/combat",
  armor: "spacers/equipment",
  gear: "spacers/equipment",
  implant: "spacers/cybernetics",
  talent: "spacers/psionics",
  module: "ships/modules",
  cargo: "galaxy/trade",
  fatigue: "danger/rest",
  scar: "danger/scars",
  archetype: "spacers/characters",
  artifact: "spacers/artifacts",
  start: "spacers/contents",
};
