import { AttackData } from "./attack.ts";
import { ItemCardData } from "./item.ts";
import { SaveData } from "./save.ts";

export const MESSAGE_MODELS = { attack: AttackData, save: SaveData, item: ItemCardData };
