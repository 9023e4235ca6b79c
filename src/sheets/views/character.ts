import { formatNumber } from "../../common/language.ts";
import { ringOf } from "../../data/actors/artwork.ts";
import type { CharacterData } from "../../data/actors/character.ts";
import { attacksView } from "./attacks.ts";
import { fieldView } from "./fields.ts";
import { inventoryView, slotlessView } from "./inventory.ts";
import { personView } from "./person.ts";
import { upkeepView } from "./upkeep.ts";
import { vitalsView } from "./vitals.ts";

export async function characterView(actor: Actor.Implementation, character: CharacterData) {
  const traits = ["age", ...Object.keys(character.traits).map((trait) => `traits.${trait}`), "tie", "hook", "earned"];
  return {
    ...vitalsView(actor, character),
    ...(await attacksView(actor, character)),
    inventory: inventoryView(actor, character),
    slotless: slotlessView(actor, character),
    upkeep: upkeepView(actor, character),
    ...(await personView(character)),
    character: true,
    ring: ringOf(actor),
    dead: actor.statuses.has("dead"),
    archetype: character.archetype,
    credits: formatNumber(character.credits),
    traits: traits.map((path) => fieldView(actor, path)),
  };
}
