import * as v from "valibot";
import { MAX_SCORE } from "../../common/fields.ts";
import { combatantOf, fightOf, toFight } from "../../common/fights.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, nameOf, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { allShipStates, shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { stoppedBy } from "../../data/conditions.ts";
import { AttackData } from "../../data/messages/attack.ts";
import { referees, reportStep, showDiceBeforeCard } from "../../operations/cards.ts";
import { controlledActor, ownedActor, requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { isKnownTo, isPublicActor } from "../../operations/visibility.ts";
import { timerTime } from "../../platform/clock.ts";
import { type DieResult, rollAsNeeded } from "../../platform/dice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { conditionLabel } from "../../platform/labels.ts";
import { MAX_FACES } from "../../rules/dice/damage-dice.ts";
import type { Obstacle } from "../../rules/ships/crew-action.ts";
import { CREW_ACTIONS, type CrewAction, ruleOf } from "../../rules/ships/crew-actions.ts";
import { Encounter, type ShipEvent } from "../../rules/ships/encounter.ts";
import { carryOutOrder, type Order, withReadyGun } from "../../rules/ships/orders.ts";
import { whyNotSeated } from "../../rules/ships/seats.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import { SEATS } from "../../rules/ships/terms.ts";
import { CONDITIONS, isOneOf } from "../../rules/terms.ts";
import { hasActedBefore } from "../../rules/time/deadlines.ts";
import { PoolSchema, rollMissing } from "../combat/hit-card.ts";
import { isFoe } from "../combat/sides.ts";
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
    points: v.optional(between(1, MAX_SCORE)),
  }),
  overrule: v.boolean(),
  /** The operator is in no state to work the seat, and the user has said to do it anyway. */
  anyway: v.optional(v.boolean()),
  results: v.array(v.object({ faces: between(1, MAX_FACES), result: between(1, MAX_FACES) })),
  dice: PoolSchema,
});
type Request = v.InferOutput<typeof Request>;

/** Whether the target or, with none, any enemy has had its turn. The ship acts on its own row, or on its operator's. */
function hasActed(ship: Actor.Implementation, order: Order): boolean {
  const actors = [actorByUuid(order.by), ship].flatMap((each) => each ?? []);
  const [own] = actors.flatMap((actor) => {
    const combat = fightOf(actor);
    return (combat && combatantOf(combat, actor)) ?? [];
  });
  const target = actorByUuid(order.target);
  const combat = own?.parent ?? (target && fightOf(target));
  const others = combat?.turns.filter((each) => (target ? each.actor === target : own && isFoe(each) !== isFoe(own)));
  return Boolean(combat && others?.some(({ id }) => hasActedBefore(toFight(combat), id ?? "", own?.id ?? "")));
}

/** A card that has been aimed elsewhere is another attack. One that is not there yet is about to be posted. */
function isAimedAt(card: string, target: string | null): boolean {
  const system: unknown = game.messages.get(card)?.system;
  return !(system instanceof AttackData) || String(system.targets.map(({ actor }) => actor)) === target;
}

/** The ship with one of its crew taken to be able. */
export function withAble(ship: Ship, by: string): Ship {
  return { ...ship, crew: ship.crew.map((member) => (member.actor === by ? { ...member, able: true } : member)) };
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
  { id, ship, order: given, overrule, anyway, results }: Omit<Request, "dice">,
  user: User.Implementation,
  interactive: boolean,
): Promise<{ play: Encounter; fleet: Ship[]; results: DieResult[]; rolls: Roll[] }> {
  const order = overrule ? given : withReadyGun(shipOf(requireActor(ship)), given, timerTime());
  const fleet = allShipStates().map((each) => ({
    ...(anyway && each.id === ship ? withAble(each, order.by) : each),
    hidden: !isPublicActor(each.id),
  }));
  const { value: play, ...rolled } = await rollAsNeeded(results, interactive, (dice) => {
    const encounter = new Encounter(fleet, timerTime(), dice);
    encounter.ramRule = houseRules().ramRule;
    const obstacle = carryOutOrder(
      encounter,
      ship,
      order,
      { id, targetHasActed: hasActed(requireActor(ship), order), isJoinable: (card) => isAimedAt(card, order.target) },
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

    // What a hidden ship does in answer, such as holding its lock, is for the referees.
    const isSecret = ({ ship }: ShipEvent): boolean =>
      ship !== actor.uuid && ship !== order.target && !isPublicActor(ship);
    const events = play.events.filter((event) => !isSecret(event));
    const [own, another] = events.flatMap(({ ship, save }) => (ship === actor.uuid && save) || []);
    const lines = events
      .toSorted((a, b) => Number(Boolean(a.save)) - Number(Boolean(b.save)))
      .map((event) => ({
        ...lineOf(event, play),
        // What came of it goes first, and the saves are folded away unless they are all that there is to say.
        detail: Boolean(event.save) && events.some(({ save }) => !save),
        ...(event.key === "quoted" && { offer: "job", subject: `${actor.uuid} ${id}` }),
      }));
    const mended = play.events.some(({ key }) => key === "quoted")
      ? [subjectLine(requireVehicle(actor), order.subject ?? "", play.ship(actor.uuid)?.state.jobs.at(-1)?.amount)]
      : [];
    const [operator, target] = [actorByUuid(order.by), actorByUuid(order.target)];
    const title = {
      key: operator ? "Ship.ByHand" : "Ship.BySystems",
      words: { name: operator ? nameOf(operator) : "" },
      labels: { action: `Ship.Action.${order.action}.Label` },
      ...(own && !another && { tone: own.passed ? ("pass" as const) : ("fail" as const) }),
    };
    const despite = operator && (stoppedBy(operator) ?? whyNotSeated(operator.statuses));
    const named = isOneOf(CONDITIONS, despite)
      ? { labels: { condition: `Condition.${despite}.Label` } }
      : { words: { condition: conditionLabel(despite ?? "") } };
    const marked = despite ? [{ key: "Card.Despite", ...named }] : [];
    const unseen = play.events.filter(isSecret).map((event) => lineOf(event, play));
    const report = { img: actor.img ?? "", title, lines: [...marked, ...mended, ...lines] };
    const card = (order.action === "fire" && play.ship(actor.uuid)?.state.shots.at(-1)?.card) || id;
    return [
      stepsOf(play, fleet),
      [
        ...(report.lines.length > 0 ? [reportStep(report, { speaker: actor, audience, about: [target] })] : []),
        ...(unseen.length > 0
          ? [reportStep({ ...report, lines: unseen }, { speaker: null, audience: referees() })]
          : []),
      ],
      play.salvos.map((salvo) => salvoStep({ salvo, strike: id, card, dice, audience: [...audience] })),
    ];
  },
});

/** The user who gives the order rolls its dice, and the referee's client plays it out again with them. Gives its id. */
export async function giveOrder(
  ship: Actor.Implementation,
  order: Order,
  overrule = false,
  anyway = false,
): Promise<string> {
  if (!game.users.activeGM) requireWritable(ship);
  const asked = { id: foundry.utils.randomID(), ship: ship.uuid, order, overrule, anyway, results: [] };
  requireOrderRights(asked, game.user);
  const { play, results, rolls } = await playOut(asked, game.user, true);
  const [salvo] = play.salvos;
  const damage = salvo && (await rollMissing(attackOf(salvo, asked.id)));
  await showDiceBeforeCard({ rolls: [...rolls, ...(damage?.rolls ?? [])] });
  return (await requestOrder({ ...asked, results, dice: damage?.dice ?? {} })).id;
}
