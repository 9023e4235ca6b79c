import { keyedField } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";
import { CampaignData } from "./campaign.ts";
import { SiteData } from "./site.ts";
import { SubsectorData } from "./subsector.ts";

const { TypeDataModel } = foundry.abstract;

const markets = () => ({ formatVersion: formatVersion(), worlds: keyedField() });
const ledger = () => ({ formatVersion: formatVersion(), rows: keyedField(), entries: keyedField() });

/** The stock of a subsector's markets, by the id of each world. It lies beside the subsector's own page. */
export class MarketsData extends TypeDataModel<ReturnType<typeof markets>, JournalEntryPage.Implementation> {
  static override defineSchema = markets;
}

/** `rows` holds every trade on every market, by the id of its request, and `entries` all else that moved a purse. */
export class LedgerData extends TypeDataModel<ReturnType<typeof ledger>, JournalEntryPage.Implementation> {
  static override defineSchema = ledger;
}

export const PAGE_MODELS = {
  subsector: SubsectorData,
  markets: MarketsData,
  ledger: LedgerData,
  site: SiteData,
  campaign: CampaignData,
};
