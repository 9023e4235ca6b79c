import { readName, readWhole, requireDice } from "../../common/input-parsing.ts";
import { diceFields, limitOf, type StatBlock } from "../../formats/stat-blocks/block.ts";
import { singleSpaced } from "../../formats/stat-blocks/lines.ts";
import { convertOsr } from "../../formats/stat-blocks/osr.ts";
import { SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";

export interface Edit {
  /** The control's `data-edit`. */
  field: string;
  /** Which attack, counting the specials after the others. */
  index: number;
  text: string;
  checked: boolean;
}

/** Changes a block in the preview. What cannot be read is refused. */
export function editBlock(block: StatBlock, { field, index, text, checked }: Edit): void {
  const made = [...block.attacks, ...block.specials][index];
  if (field === "name") block.name = singleSpaced(readName(text));
  else if (field === "hp" || field === "armor") block[field] = readWhole(text, 0, limitOf(field));
  else if (isOneOf([...ABILITIES, ...SHIP_ABILITIES], field))
    block.abilities[field] = readWhole(text, 0, limitOf(field));
  else if (field === "detachment") block.detachment = checked;
  else if (field === "notes") block.notes = text.split("\n").map(singleSpaced).filter(Boolean);
  else if (field === "humanoid" && block.source?.system === "osr") {
    block.source.humanoid = checked;
    block.hp = convertOsr(block.source).hp;
  } else if (made && field === "attack") made.name = singleSpaced(readName(text));
  else if (made && field === "blast") made.blast = checked;
  else if (made && field === "dice")
    Object.assign(made, text.trim() === "" ? { dice: [], bonus: 0 } : diceFields(requireDice(text)));
}

export function removeAttack(block: StatBlock, index: number): void {
  if (index < block.attacks.length) block.attacks.splice(index, 1);
  else block.specials.splice(index - block.attacks.length, 1);
}
