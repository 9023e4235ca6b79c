import { readName, readWhole, requireDice } from "../../common/input-parsing.ts";
import {
  type BlockAttack,
  type BlockPart,
  diceFields,
  limitOf,
  type StatBlock,
} from "../../formats/stat-blocks/block.ts";
import { kindOf } from "../../formats/stat-blocks/kinds.ts";
import { singleSpaced } from "../../formats/stat-blocks/lines.ts";
import { convertOsr } from "../../formats/stat-blocks/osr.ts";
import { MAX_PART_COUNT, partKeyOf } from "../../formats/stat-blocks/parts.ts";
import { SHIP_ABILITIES } from "../../rules/ships/terms.ts";
import { ABILITIES, DAMAGE_TYPES, isOneOf, WEAPON_FORMS } from "../../rules/terms.ts";

export interface Edit {
  /** The control's `data-edit`. */
  field: string;
  /** Which of its `armsOf`. */
  index: number;
  text: string;
  checked: boolean;
}

/** What the preview lists as attacks: a creature's, its specials, and then a ship's guns. */
export function armsOf({ attacks, specials, parts }: StatBlock): (BlockAttack | BlockPart)[] {
  return [...attacks, ...specials, ...parts.filter(({ gun }) => gun)];
}

/** A kind or a damage type that followed the old name follows the new. A gun stays a gun, of the pack's entry by that name. */
function rename(made: BlockAttack, gun: BlockPart | undefined, name: string): void {
  const [before, after] = [kindOf(made.name), kindOf(name)];
  if (gun) gun.key = partKeyOf(name, made.form === "forward");
  else if (made.form === before.form) made.form = after.form;
  if (made.damageType === before.damageType) made.damageType = after.damageType;
  made.name = name;
}

/** Changes a block in the preview. What cannot be read is refused. */
export function editBlock(block: StatBlock, { field, index, text, checked }: Edit): void {
  const made = armsOf(block)[index];
  const gun = block.parts.find((part) => part === made);
  if (field === "name") block.name = singleSpaced(readName(text));
  else if (field === "hp" || field === "armor") block[field] = readWhole(text, 0, limitOf(field));
  else if (isOneOf([...ABILITIES, ...SHIP_ABILITIES], field))
    block.abilities[field] = readWhole(text, 0, limitOf(field));
  else if (field === "detachment") block.detachment = checked;
  else if (field === "notes") block.notes = text.split("\n").map(singleSpaced).filter(Boolean);
  else if (field === "humanoid" && block.source?.system === "osr") {
    block.source.humanoid = checked;
    block.hp = convertOsr(block.source).hp;
  } else if (made && field === "attack") rename(made, gun, singleSpaced(readName(text)));
  else if (made && field === "form" && isOneOf(WEAPON_FORMS, text)) {
    made.form = text;
    if (gun) gun.key = gun.key.replace(/-(forward|turret)$/, `-${text}`);
  } else if (made && field === "damageType" && isOneOf(DAMAGE_TYPES, text)) made.damageType = text;
  else if (gun && field === "count") gun.count = readWhole(text, 1, MAX_PART_COUNT);
  else if (made && field === "blast") made.blast = checked;
  else if (made && field === "dice")
    Object.assign(made, text.trim() === "" ? { dice: [], bonus: 0 } : diceFields(requireDice(text)));
  if (block.assumed?.includes(field)) block.assumed = block.assumed.filter((key) => key !== field);
}

export function removeAttack(block: StatBlock, index: number): void {
  const gone = armsOf(block)[index];
  block.attacks = block.attacks.filter((each) => each !== gone);
  block.specials = block.specials.filter((each) => each !== gone);
  block.parts = block.parts.filter((each) => each !== gone);
}
