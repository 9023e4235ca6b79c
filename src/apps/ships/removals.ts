/** Which parts a refit takes out, where a ship has several of a kind that are not all alike. */
import { identityOf } from "../../actions/ships/building.ts";
import { t } from "../../common/language.ts";
import { canonical } from "../../common/stored.ts";
import { partsOf, requireVehicle } from "../../data/actors/ships.ts";
import { chooseOne } from "../prompts/dialogs.ts";

/** `left` gives how many of a kind are to stay. Null if the user thinks again. */
export async function promptRemovals(
  ship: Actor.Implementation,
  left: (identity: string) => number,
): Promise<string[] | null> {
  const { effects } = requireVehicle(ship).state;
  const isDamaged = ({ id }: Item.Implementation): boolean => effects.some(({ victim }) => victim === id);
  const likeness = (item: Item.Implementation): string =>
    canonical([item.name.replace(/ \d+$/, ""), isDamaged(item), { ...item._source.system, done: [] }]);
  const removed: string[] = [];
  for (const identity of new Set(partsOf(ship).map(identityOf))) {
    let parts = partsOf(ship).filter((item) => identityOf(item) === identity);
    while (left(identity) > 0 && parts.length > left(identity) && new Set(parts.map(likeness)).size > 1) {
      const choices = parts
        .toSorted((a, b) => Number(isDamaged(b)) - Number(isDamaged(a)))
        .map((item) => ({
          value: item,
          label: item.name,
          img: item.img,
          detail: isDamaged(item) ? t("Ship.Part.damaged") : "",
        }));
      const picked = await chooseOne(t("Builder.Refit"), t("Builder.WhichGoes"), t("Prompt.Remove"), choices);
      if (!picked) return null;
      removed.push(picked.id ?? "");
      parts = parts.filter((item) => item !== picked);
    }
  }
  return removed;
}
