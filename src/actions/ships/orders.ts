import * as v from "valibot";
import { vehicleOf } from "../../data/actors/models.ts";
import { type DieResult, rollAsNeeded } from "../../platform/dice.ts";
import { t } from "../../platform/language.ts";
import { actorByUuid, nameOf, requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { between, DocumentIdSchema, type Operation, requireWritable, submit } from "../../platform/relay.ts";
import { MAX_FACES } from "../../rules/dice/damage-dice.ts";
import { carryOutOrder } from "../../rules/ships/actions.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { CREW_ACTIONS, type CrewAction, NEEDS_MODULE, type Obstacle, type Order } from "../../rules/ships/orders.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import { SEATS } from "../../rules/ships/terms.ts";
import { PoolSchema, rollMissing } from "../attack/card.ts";
import { isKnownTo } from "../attack/parties.ts";
import { isHidden, postReport, showDiceBeforeCard } from "../cards.ts";
import { fightOf } from "../conditions.ts";
import { isDone, runPlan } from "../plans.ts";
import { requireHandler, requireVehicle } from "./access.ts";
import { lineOf, stepsOf, theFleet } from "./fleet.ts";
import { subjectLine } from "./jobs.ts";
import { attackOf, fireSalvo } from "./salvos.ts";

export const MAX_DELAY = 100;

export function refusalFor(obstacle: Obstacle, action: CrewAction): Refusal {
  const role = NEEDS_MODULE[action];
  return new Refusal(`Ship.${obstacle}`, { module: role ? t(`Ship.Role.${role}`) : "" });
}

const Request = v.object({
  id: DocumentIdSchema,
  ship: v.string(),
  order: v.object({
    action: v.picklist(CREW_ACTIONS),
    seat: v.picklist(SEATS),
    by: v.string(),
    target: v.nullable(v.string()),
    subject: v.nullable(v.string()),
    called: v.nullable(v.string()),
    rounds: between(1, MAX_DELAY),
  }),
  overrule: v.boolean(),
  results: v.array(v.object({ faces: between(1, MAX_FACES), result: between(1, MAX_FACES) })),
  dice: PoolSchema,
});
type Request = v.InferOutput<typeof Request>;

function hasActed(target: Actor.Implementation | null): boolean {
  const fight = target && fightOf(target);
  return Boolean(fight && fight.turns.findIndex(({ actor }) => actor === target) < (fight.turn ?? 0));
}

/** Checks the user's rights and plays the order out, writing nothing. The asking client and the referee's both run this. */
async function playOut(
  { id, ship, order, overrule, results }: Omit<Request, "dice">,
  user: User.Implementation,
  interactive: boolean,
): Promise<{ play: Encounter; fleet: Ship[]; results: DieResult[]; rolls: Roll[] }> {
  requireHandler(requireActor(ship), user);
  if (order.by) requireOwner(requireActor(order.by), user);
  const target = order.target === null ? null : requireActor(order.target);
  if (target && !isKnownTo(target, user)) throw new Refusal("Unseen");
  const fleet = theFleet();
  const { value: play, ...rolled } = await rollAsNeeded(results, interactive, (dice) => {
    const encounter = new Encounter(fleet, game.time.worldTime, dice);
    const obstacle = carryOutOrder(
      encounter,
      ship,
      order,
      { id, targetHasActed: hasActed(target) },
      overrule && user.isGM,
    );
    if (obstacle) throw refusalFor(obstacle, order.action);
    return encounter;
  });
  return { play, fleet, ...rolled };
}

export const orderOperation: Operation<Request> = {
  name: "shipOrder",
  schema: Request,
  async run(request, user, audience) {
    const { id, order, dice } = request;
    const actor = requireActor(request.ship);
    if (isDone(actor, id)) return;
    const { play, fleet } = await playOut(request, user, false);
    await runPlan(id, [{ do: "actor", actor: actor.uuid }], stepsOf(play, fleet));

    const lines = play.events.map((event) => ({
      ...lineOf(event, play),
      ...(event.key === "quoted" && { offer: "job", subject: `${actor.uuid} ${id}` }),
    }));
    const mended = order.action === "repair" ? [subjectLine(requireVehicle(actor), order.subject ?? "")] : [];
    const [hand, target] = [actorByUuid(order.by), actorByUuid(order.target)];
    const title = {
      key: hand ? "Ship.ByHand" : "Ship.BySystems",
      words: { name: hand ? nameOf(hand) : "" },
      labels: { action: `Ship.Action.${order.action}.Label` },
    };
    const secret = target !== null && isHidden(target) && !target.hasPlayerOwner;
    if (lines.length > 0)
      await postReport(
        { img: actor.img ?? "", title, lines: [...mended, ...lines] },
        { speaker: actor, audience, secret },
      );
    const card = (order.action === "fire" && vehicleOf(actor)?.state.shots.at(-1)?.card) || id;
    for (const salvo of play.salvos) await fireSalvo(salvo, { strike: id, card, dice, audience });
  },
};

/** The user who gives the order rolls its dice, and the referee's client plays it out again with them. */
export async function giveOrder(ship: Actor.Implementation, order: Order, overrule = false): Promise<void> {
  if (!game.users.activeGM) requireWritable(ship);
  const asked = { id: foundry.utils.randomID(), ship: ship.uuid, order, overrule, results: [] };
  const { play, results, rolls } = await playOut(asked, game.user, true);
  const [salvo] = play.salvos;
  const damage = salvo && (await rollMissing(attackOf(salvo, asked.id)));
  await showDiceBeforeCard({ rolls: [...rolls, ...(damage?.rolls ?? [])] });
  await submit(orderOperation, { ...asked, results, dice: damage?.dice ?? {} });
}
