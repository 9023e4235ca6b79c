import { nameOf } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { activeCrew, characterOf } from "../../data/actors/models.ts";
import { itemModel } from "../../data/items/inventory.ts";
import type { Line } from "../../data/messages/report.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { sourceItem } from "../../platform/content.ts";
import { countedLine } from "../tables/draws.ts";
import { sharesOf } from "./credits.ts";
import { fullLines, receiveStep } from "./receive.ts";

/** Goods and credits that come from nobody: a room's salvage, or an event's. */
export interface Windfall {
  steps: PlanStep[];
  lines: Line[];
  img: string;
}

/** House: assistants have their wage, and take no share. */
export function shareholders(): Actor.Implementation[] {
  return activeCrew().filter((actor) => !characterOf(actor)?.assistant && !isHiddenFoe(actor));
}

export function creditsWindfall(credits: number): Windfall {
  const payees = shareholders();
  if (payees.length === 0) throw new Refusal("NobodyToGiveTo");
  return { ...sharesOf(credits, payees), img: iconPath("two-coins") };
}

/** `count` is of bundles, as in a shop. */
export async function itemWindfall(
  source: string,
  count: number,
  taker: Actor.Implementation,
  { id, overload }: { id: string; overload?: boolean },
): Promise<Windfall> {
  const item = present(await sourceItem(source));
  const quantity = count * (itemModel(item)?.bundle ?? 1);
  const step = receiveStep(taker, item, { id, quantity, overload });
  const taken = { key: "Site.TakenBy", words: { name: nameOf(taker) }, parts: [countedLine(item.name, quantity)] };
  return { steps: [step], lines: [taken, ...fullLines(taker, step)], img: item.img ?? "" };
}
