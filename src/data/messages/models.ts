import { AttackData } from "./attack.ts";
import { GroupSaveData } from "./group-save.ts";
import { ItemCardData } from "./item.ts";
import { ReportData } from "./report.ts";
import { SaveData } from "./save.ts";

export const MESSAGE_MODELS = {
  attack: AttackData,
  save: SaveData,
  groupSave: GroupSaveData,
  item: ItemCardData,
  report: ReportData,
};
