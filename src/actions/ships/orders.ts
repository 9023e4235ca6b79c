import * as v from "valibot";
import { t } from "../../common/language.ts";
import { actorByUuid, nameOf, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { shipOf, allShipStates } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { fightOf } from "../../data/conditions.ts";
import { reportStep, showDiceBeforeCard } from "../../operations/cards.ts";
import { controlledActor, ownedActor, requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { isHiddenFoe, isKnownTo } from "../../operations/visibility.ts";
import { type DieResult, rollAsNeeded } from "../../platform/dice.ts";
import { MAX_FACES } from "../../rules/dice/damage-dice.ts";
import type { Obstacle } from "../../rules/ships/crew-action.ts";
import { CREW_ACTIONS, type CrewAction, ruleOf } from "../../rules/ships/crew-actions.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { carryOutOrder, type Order, withReadyGun } from "../../rules/ships/orders.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import { SEATS } from "../../rules/ships/terms.ts";
import { PoolSchema, rollMissing } from "../combat/hit-card.ts";
import { lineOf, stepsOf } from "./encounters.ts";
import { subjectLine } from "./jobs.ts";
import { attackOf, salvoStep } from "./salvos.ts";

export const MAX_DELAY = 100;

export function refusalFor(obstacle: Obstacle, action: CrewAction): Refusal {
  const role = ruleOf(action).module;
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

function requireOrderRights(
  { ship, order }: Pick<Request, "ship" | "order">,
  user: User.Implementation,
): Actor.Implementation {
  const actor = controlledActor(ship, user);
  if (order.by) ownedActor(order.by, user);
  if (order.target !== null && !isKnownTo(requireActor(order.target), user)) throw new Refusal("Unseen");
  return actor;
}

/** Plays the order out, writing nothing. The asking client and the referee's both run this. */
async function playOut(
  { id, ship, order: given, overrule, results }: Omit<Request, "dice">,
  user: User.Implementation,
  interactive: boolean,
): Promise<{ play: Encounter; fleet: Ship[]; results: DieResult[]; rolls: Roll[] }> {
  const order = overrule ? given : withReadyGun(shipOf(requireActor(ship)), given, game.time.worldTime);
  const target = actorByUuid(order.target);
  const fleet = allShipStates();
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

const requestOrder = defineOperation({
  name: "shipOrder",
  schema: Request,
  once: "id",
  incidental: ["results", "dice"],
  rights: (request, user) => requireOrderRights(request, user),
  async run(request, actor, { user, audience }) {
    const { id, order, dice } = request;
    const { play, fleet } = await playOut(request, user, false);

    const lines = play.events.map((event) => ({
      ...lineOf(event, play),
      ...(event.key === "quoted" && { offer: "job", subject: `${actor.uuid} ${id}` }),
    }));
    const mended = play.events.some(({ key }) => key === "quoted")
      ? [subjectLine(requireVehicle(actor), order.subject ?? "")]
      : [];
    const [operator, target] = [actorByUuid(order.by), actorByUuid(order.target)];
    const title = {
      key: operator ? "Ship.ByHand" : "Ship.BySystems",
      words: { name: operator ? nameOf(operator) : "" },
      labels: { action: `Ship.Action.${order.action}.Label` },
    };
    const secret = isHiddenFoe(target);
    const report = { img: actor.img ?? "", title, lines: [...mended, ...lines] };
    const card = (order.action === "fire" && play.ship(actor.uuid)?.state.shots.at(-1)?.card) || id;
    return [
      stepsOf(play, fleet),
      lines.length > 0 ? [reportStep(report, { speaker: actor, audience, secret })] : [],
      play.salvos.map((salvo) => salvoStep({ salvo, strike: id, card, dice, audience: [...audience] })),
    ];
  },
});

/** The user who gives the order rolls its dice, and the referee's client plays it out again with them. */
export async function giveOrder(ship: Actor.Implementation, order: Order, overrule = false): Promise<void> {
  if (!game.users.activeGM) requireWritable(ship);
  const asked = { id: foundry.utils.randomID(), ship: ship.uuid, order, overrule, results: [] };
  requireOrderRights(asked, game.user);
  const { play, results, rolls } = await playOut(asked, game.user, true);
  const [salvo] = play.salvos;
  const damage = salvo && (await rollMissing(attackOf(salvo, asked.id)));
  await showDiceBeforeCard({ rolls: [...rolls, ...(damage?.rolls ?? [])] });
  await requestOrder({ ...asked, results, dice: damage?.dice ?? {} });
}
