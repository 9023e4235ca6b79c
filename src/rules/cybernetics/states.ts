/** What can be done to an implant, and the state that it leaves. */
import type { Pool } from "../characters/change.ts";
import type { Condition } from "../terms.ts";
import { DAY } from "../time/clock.ts";
import { dosesRunning, type LastUse, type Maintenance, MAX_DOSES_RUNNING } from "./maintenance.ts";

export const IMPLANT_ACTIONS = [
  "install",
  "recover",
  "service",
  "freeService",
  "malfunction",
  "hack",
  "remove",
  "boost",
] as const;
export type ImplantAction = (typeof IMPLANT_ACTIONS)[number];

export interface ImplantState extends Maintenance {
  installed: boolean;
}

export function implantActions({
  installed,
  recoveringUntil,
  malfunctioning,
  boost,
}: Omit<ImplantState, "servicedAt" | "nextSaveAt"> & { boost: Condition | null }): ImplantAction[] {
  if (!installed) return ["install"];
  const barred: Partial<Record<ImplantAction, boolean>> = {
    install: true,
    recover: recoveringUntil === null,
    malfunction: malfunctioning,
    boost: !boost,
  };
  return IMPLANT_ACTIONS.filter((action) => !barred[action]);
}

/** The fields that an action changes. `days` is the d6 for the rest after surgery, or until a malfunction's first save. */
export function implantAfter(action: ImplantAction, now: number, days: number): Partial<ImplantState> {
  const sound = { malfunctioning: false, nextSaveAt: null };
  const changes: Partial<Record<ImplantAction, Partial<ImplantState>>> = {
    install: { ...sound, installed: true, servicedAt: now, recoveringUntil: now + days * DAY },
    recover: { recoveringUntil: null },
    service: { ...sound, servicedAt: now },
    freeService: { ...sound, servicedAt: now },
    malfunction: { malfunctioning: true, nextSaveAt: now + days * DAY },
    remove: { ...sound, installed: false, servicedAt: null, recoveringUntil: null },
  };
  return changes[action] ?? {};
}

/** Why a working implant's boost cannot be set off. Invisibility covers only bare skin. */
export function boostObstacle(
  { boost, uses, lastUse }: { boost: Condition | null; uses: Pool; lastUse: LastUse },
  clothed: boolean,
  now: number,
): "NoUsesToday" | "TooManyDoses" | "NotBare" | null {
  if (uses.max > 0 && uses.value === 0) return "NoUsesToday";
  if (boost === "stimulated" && dosesRunning(lastUse, now) > MAX_DOSES_RUNNING) return "TooManyDoses";
  return boost === "invisible" && clothed ? "NotBare" : null;
}
