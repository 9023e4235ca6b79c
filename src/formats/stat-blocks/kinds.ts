import { blockAttack, type BlockAttack } from "./block.ts";
import { fold } from "./lexicon.ts";

const FORMS: readonly [BlockAttack["form"], RegExp][] = [
  ["bow", /\b((short|long|cross)?bows?|arco|balestra)\b/],
  ["pistol", /\b(pistol[aes]?|revolver|handgun|blaster|rivoltella)\b/],
  ["rifle", /\b(rifles?|carbine|shotgun|musket|gun|fucil[ei]|carabina|moschetto|mitra)\b/],
];
const ENERGY = /\b(energy|laser|plasma|blaster|energia|energetic[ao])\b/;

/** The form and damage type that a name suggests. A stat block states them only where they differ. */
export function kindOf(name: string): Pick<BlockAttack, "form" | "damageType"> {
  const words = fold(name);
  const [form = "melee"] = FORMS.find(([, pattern]) => pattern.test(words)) ?? [];
  return { form, damageType: ENERGY.test(words) ? "energy" : "kinetic" };
}

export function namedAttack(name: string): BlockAttack {
  return blockAttack({ name, ...kindOf(name) });
}
