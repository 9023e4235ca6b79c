import { keyedField } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";

const schema = () => ({ formatVersion: formatVersion(), rows: keyedField() });

/** One kind of a campaign's records, by their ids. Each kind has a page, so that writing one does not touch the rest. */
export class CampaignData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  JournalEntryPage.Implementation
> {
  static override defineSchema = schema;
}

export const CAMPAIGN = "plerionCampaignX";

/** An import gives the entry a new id, and keeps its pages'. */
export function campaignEntry(): JournalEntry.Implementation | undefined {
  return game.journal.get(CAMPAIGN) ?? game.journal.find(({ pages }) => pages.some(({ type }) => type === "campaign"));
}
