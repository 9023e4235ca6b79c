import { SIGHT, UPRIGHT } from "../../common/token-defaults.ts";
import { MODULE_ID } from "../shared/settings.ts";
import { refusal } from "../shared/system.ts";
import { moduleIcon } from "../shared/templates.ts";
import { ADVENTURER, bodyOf, GEAR, ITEM_MODELS } from "./models.ts";

export function portraitPath(name: string): string {
  return `modules/${MODULE_ID}/tokens/${name}.svg`;
}

/** What a new actor gets where its data is silent. Imports and duplicates bring their own, and keep it. */
export function dressActor(actor: Actor.Implementation, data: Actor.CreateData): void {
  if (!bodyOf(actor)) return;
  const hero = actor.type === ADVENTURER;
  const img = data.img ?? portraitPath(hero ? "hooded-assassin" : "goblin-head");
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const prototypeToken = {
    texture: { src: img },
    actorLink: hero,
    appendNumber: !hero,
    disposition: hero ? FRIENDLY : HOSTILE,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    bar2: { attribute: null },
  };
  const given = data.prototypeToken ?? {};
  const look = {
    ...(!("lockRotation" in given) && UPRIGHT),
    ...(hero && !("sight" in given) && { sight: { ...SIGHT } }),
  };
  const limited = hero && !data.ownership && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } };
  // The system has given the actor an `ownership` of its own by now, so this changes no other's.
  actor.updateSource({ img, prototypeToken: { ...(!data.prototypeToken && prototypeToken), ...look }, ...limited });
}

/** The two games' things do not mix, which is what keeps a Plerion actor whole when the add-on is off. */
export function admitItem(item: Item.Implementation, data: Item.CreateData): boolean {
  const ours = item.type in ITEM_MODELS;
  if (ours && !data.img) item.updateSource({ img: item.type === GEAR ? moduleIcon("knapsack") : moduleIcon("ghost") });
  const { actor, name } = item;
  const clashes = actor && (ours ? !bodyOf(actor) : bodyOf(actor) && !item.type.includes("."));
  if (!clashes) return true;
  refusal("Dungeons.Refused.OtherGame", { name, actor: actor.name }).show();
  return false;
}
