import * as v from "valibot";
import { t } from "../../common/language.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { crewRecord, recordOf, type RecordRow, recordsOf, today } from "../../operations/records.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { isOnOffer } from "../../rules/campaign/jobs.ts";
import type { Contract, Faction, LogLine, Whereabouts } from "../../rules/campaign/records.ts";
import type { Contact } from "../../rules/characters/contacts.ts";
import { StarSchema } from "../../rules/galaxy/model.ts";
import { bodyName } from "../../rules/galaxy/names.ts";
import { type Location, locationOf } from "../galaxy/location.ts";

/** A campaign's records as one user may know them. */
export const crewPlace = (): (Location & { name: string }) | null => {
  const ship = homeShipActor();
  return ship && locationOf(ship);
};

/** Where the crew takes jobs: its ship's star or, with no ship on a chart, its home. */
export function portPlace(): Pick<Whereabouts, "subsector" | "star"> | null {
  const { home } = crewRecord();
  return crewPlace() ?? (subsectorPages().some(({ id }) => id === home.subsector) ? home : null);
}

export function knownFactions(): Faction[] {
  return recordsOf("factions").filter((faction) => mayKnow(faction, game.user));
}

/** The board that the crew stands at. */
export function offeredJobs(): Contract[] {
  const [here, now] = [portPlace(), today()];
  const live = ({ state, until }: RecordRow): boolean =>
    state === "offered" && !(typeof until === "number" && until <= now);
  return recordsOf("jobs", live).filter((job) => isOnOffer(job, here, now));
}

/** A patron is one of the crew's contacts once a job is taken, and may be renamed or deleted there. */
export function patronOf({ patron, person }: Contract): Contact & { missing: boolean } {
  const known = recordOf("people", person);
  return { ...(known?.contact ?? patron), missing: person !== "" && !known };
}

export interface PlaceName {
  name: string;
  /** It can be shown on the star map. */
  charted: boolean;
}

/** By its name now, for those who know of it. */
export function placeName(place: Whereabouts, reader: User.Implementation | typeof ANYONE = game.user): PlaceName {
  const { subsector, star: id, body } = place;
  if (subsector === "") return { name: place.name, charted: false };
  const stored = v.safeParse(StarSchema, subsectorPages().find((page) => page.id === subsector)?.system.stars[id]);
  if (!stored.success)
    return {
      name: t("Campaign.PlaceGone", { name: reader !== ANYONE && reader.isGM ? place.name : "" }).trim(),
      charted: false,
    };
  if (!mayKnow({ subsector, star: id }, reader)) return { name: t("Campaign.Uncharted"), charted: true };
  const star = stored.output;
  const world = mayKnow(place, reader) && star.bodies.find((each) => each.id === body);
  const name = world ? bodyName(star, world) : star.name;
  return { name: name.startsWith(star.name) ? name : `${name} (${star.name})`, charted: true };
}

export function knownLog(last = Infinity): LogLine[] {
  return recordsOf("log", ({ secret }) => game.user.isGM || !secret, last);
}
