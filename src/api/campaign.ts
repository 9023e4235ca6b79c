import { knownFactions, knownLog, offeredJobs, patronOf, placeName } from "../actions/campaign/known.ts";
import { logText } from "../actions/campaign/log.ts";
import { recordsOf } from "../operations/records.ts";
import type { Contract } from "../rules/campaign/records.ts";

export interface CampaignSummary {
  debts: { creditor: string; owed: number; instalment: number }[];
  jobs: {
    id: string;
    title: string;
    brief: string;
    patron: string;
    place: string;
    fee: number;
    state: Contract["state"];
    paid: boolean;
  }[];
  factions: { name: string; kind: string; standing: number }[];
  log: { text: string; at: number }[];
}

/** What this user may know. Of the jobs on offer, it has those of the board where the crew is. */
export function campaignSummary(): CampaignSummary {
  const jobs = [...offeredJobs(), ...recordsOf("jobs", ({ state }) => state !== "offered")].sort(
    (a, b) => a.number - b.number,
  );
  return {
    debts: recordsOf("debts").map(({ creditor, owed, instalment }) => ({ creditor, owed, instalment })),
    jobs: jobs.map((job) => {
      const { id, title, brief, fee, state, paid } = job;
      return { id, title, brief, fee, state, paid, patron: patronOf(job).name, place: placeName(job.place).name };
    }),
    factions: knownFactions().map(({ name, kind, standing }) => ({ name, kind, standing })),
    log: knownLog().map((line) => ({ text: logText(line), at: line.at })),
  };
}
