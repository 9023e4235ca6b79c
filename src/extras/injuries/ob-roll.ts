import { iconPath } from "../../common/templates.ts";
import { keyOf, t } from "../shared/language.ts";
import { refusal, toolkit } from "../shared/system.ts";
import { MAX_OB_DICE, OB_DIE, obTotal, parseOb, replacementsFor } from "./rules/ob-dice.ts";

type Ob = NonNullable<ReturnType<typeof parseOb>>;

function read(text: string): Ob {
  const ob = parseOb(text);
  if (!ob) throw refusal("Injuries.Ob.Unread", { text, max: MAX_OB_DICE });
  return ob;
}

async function askForDice(): Promise<Ob | null> {
  return (await toolkit()).ask({
    title: t("Injuries.Ob.Label"),
    hint: t("Injuries.Ob.Hint"),
    button: t("Injuries.Ob.Roll"),
    fields: [{ name: "dice", label: t("Injuries.Ob.Dice"), value: "Ob3d6" }],
    read: (text) => read(text("dice")),
  });
}

/** Posts the roll and gives its total. With no dice named, the user is asked. */
export async function rollOb(dice?: string, speaker: Actor.Implementation | null = null): Promise<number | null> {
  const ob = dice === undefined ? await askForDice() : read(dice);
  if (!ob) return null;
  const { rollDice, postReport } = await toolkit();
  const throws: Awaited<ReturnType<typeof rollDice>>[] = [];
  for (let count = ob.count; count > 0; count = replacementsFor(throws.at(-1)?.results ?? [])) {
    throws.push(await rollDice(Array.from({ length: count }, () => OB_DIE)));
  }
  const total = obTotal(
    throws.flatMap(({ results }) => results),
    ob.bonus,
  );
  const formula = `Ob${ob.count}d6${ob.bonus > 0 ? "+" : ""}${ob.bonus || ""}`;
  const lines = throws.map(({ results }, index) => ({
    key: keyOf(index === 0 ? "Injuries.Ob.First" : "Injuries.Ob.Again"),
    dice: results,
  }));
  await postReport(
    { img: iconPath("rolling-dices"), title: { key: keyOf("Injuries.Ob.Total"), words: { formula, total } }, lines },
    { speaker, rolls: throws.flatMap(({ rolls }) => rolls) },
  );
  return total;
}
