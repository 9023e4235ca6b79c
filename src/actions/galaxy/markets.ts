/** The stored stock of a subsector's markets. */
import * as v from "valibot";
import { Refusal } from "../../common/refusal.ts";
import { between } from "../../common/schemas.ts";
import { MarketsData } from "../../data/pages/models.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { dayTime } from "../../platform/clock.ts";
import { contentText } from "../../platform/content-language.ts";
import type { World } from "../../rules/galaxy/survey.ts";
import type { Goods } from "../../rules/trade/goods.ts";
import { type Market, marketAt } from "../../rules/trade/market.ts";
import { idFrom } from "../../platform/signatures.ts";
import { requirePage } from "./store.ts";

export const MAX_STOCK = 999_999_999;

const PAGE = idFrom("markets");

const Stored = v.object({
  supplier: v.string(),
  rolled: v.number(),
  stock: v.record(v.string(), between(0, Number.MAX_SAFE_INTEGER)),
});

export function storedMarket(subsector: string, world: string): Market | null {
  const system: unknown = game.journal.get(subsector)?.pages.get(PAGE)?.system;
  const parsed = v.safeParse(Stored, system instanceof MarketsData && system.worlds[world]);
  return parsed.success ? parsed.output : null;
}

export function marketOf(subsector: string, world: World, now = dayTime(), goods?: Goods): Market {
  return marketAt(storedMarket(subsector, world.id), world, `${subsector} ${world.id}`, now, goods);
}

/** The step that stores these markets. It makes their page first, if need be. */
export async function marketsStep(subsector: string, markets: readonly [string, Market][]): Promise<PlanStep> {
  const entry = requirePage(subsector).page.parent;
  const data = { _id: PAGE, name: contentText("TYPES.JournalEntryPage.markets"), type: "markets" } as const;
  if (!entry?.pages.has(PAGE)) await entry?.createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true });
  if (!entry?.pages.has(PAGE)) throw new Refusal("NotSaved");
  const set = { worlds: Object.fromEntries(markets) };
  return { do: "page", entry: subsector, page: PAGE, set };
}
