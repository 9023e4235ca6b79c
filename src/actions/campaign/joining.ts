import { nameOf, requireActor } from "../../common/lookup.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { activeCrew, characterOf, requirePerson } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { crewRecord } from "../../operations/records.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { quietDie } from "../../platform/dice.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { TRAIT_TABLES } from "../../rules/characters/creation.ts";
import { pickOne } from "../../rules/dice/seeded.ts";
import { seatsFor } from "../../rules/ships/seats.ts";
import { SEATS } from "../../rules/ships/terms.ts";
import { drawFitting } from "../../rules/tables/fitting.ts";
import { shareholders } from "../trade/windfalls.ts";

/** A new spacer joins the crew: with a seat, a tie to a crewmate, and a hook from their misfortune. */
export async function joiningSteps(actors: readonly Actor.Implementation[]): Promise<PlanStep[]> {
  const crew = activeCrew().filter((actor) => !isHiddenFoe(actor));
  const joining = actors.filter((actor) => crew.includes(actor));
  if (joining.length === 0 || crewRecord().name === "") return [];
  const [tables, ship, spacers] = [await loadAllTables(["ties", "misfortune-hooks"]), homeShipActor(), shareholders()];
  const used = new Set(spacers.map((actor) => characterOf(actor)?.hook ?? ""));
  const texts = spacers.flatMap((actor): PlanStep[] => {
    const [character, others] = [characterOf(actor), spacers.filter((other) => other !== actor)];
    const fresh = joining.includes(actor);
    // The first of the crew had nobody to be tied to, and gets their tie when the second comes.
    const other = character?.tie === "" && (fresh || others.length === 1) && pickOne(quietDie, others);
    const misfortune = tables(TRAIT_TABLES.misfortune).rows.find(
      ({ text }) => text === character?.traits.misfortune,
    )?.key;
    const set = {
      ...(other && {
        tie: drawFitting(tables("ties"), quietDie, [], used).text.replaceAll("{other}", () => other.name),
      }),
      ...(fresh &&
        misfortune &&
        character?.hook === "" && { hook: drawFitting(tables("misfortune-hooks"), quietDie, [misfortune], used).text }),
    };
    return Object.keys(set).length > 0 ? [{ do: "actor", actor: actor.uuid, set }] : [];
  });
  if (!ship) return texts;
  const { crew: seated } = requireVehicle(ship);
  const people = joining.map((actor) => ({ actor: actor.uuid, wil: requirePerson(actor).effective.wil }));
  const seats = seatsFor(seated, people, SEATS).map((each) => ({ ...each, name: nameOf(requireActor(each.actor)) }));
  return seats.length > 0 ? [...texts, { do: "actor", actor: ship.uuid, set: { crew: [...seated, ...seats] } }] : texts;
}
