import { expect } from "vitest";
import * as rules from "../../src/rules/index.ts";
import type { CrewAction, Part, Seat, Ship } from "../../src/rules/index.ts";
import { loaded } from "./support.ts";

/** In seconds. A starship's round is ten minutes. */
export const [TURN, HOUR, DAY] = [600, 3600, 86_400];

const DICE: Record<string, number> = { torpedoes: 12, drones: 6, "point-defence": 10 };

/** A module whose id is its role, or one with no role. */
export const module = (id: string): Part => ({
  id,
  name: id,
  gun: false,
  role: rules.MODULE_ROLES.find((role) => role === id) ?? null,
  standard: ["reactor", "sub-light", "life-support"].includes(id),
  damage: id in DICE ? { dice: [DICE[id] ?? 0], bonus: 0 } : null,
});

export const gun = (id: string): Part => ({ ...module(id), gun: true, damage: { dice: [10], bonus: 0 } });

/** Someone with 12 WIL, named after their seat. */
export const member = (seat: Seat, fields: Partial<rules.CrewMember> = {}): rules.CrewMember => ({
  actor: seat,
  name: seat,
  seat,
  wil: 12,
  save: fields.wil ?? 12,
  able: true,
  ...fields,
});

export const scores = (hp: number, armor: number, int: number, eng: number, sys: number): Ship["scores"] => {
  const pool = (value: number) => ({ value, max: value });
  return { hp: pool(hp), armor: pool(armor), int: pool(int), eng: pool(eng), sys: pool(sys) };
};

export const STANDARD = ["reactor", "sub-light", "life-support"].map(module);
const FITTED = ["odd-drive", "ecm", "point-defence", "torpedoes", "drones", "self-destruct", "sickbay"].map(module);

/** A Cruiser with two guns, and somebody in every seat. */
export const cruiser = (fields: Partial<Ship> = {}): Ship => ({
  id: "cruiser",
  name: "Cruiser",
  starship: true,
  size: "large",
  scores: scores(10, 3, 20, 12, 14),
  price: 94_000_000,
  parts: [...STANDARD, ...FITTED, gun("gun-1"), gun("gun-2")],
  crew: rules.SEATS.map((seat) => member(seat)),
  foe: false,
  wreck: false,
  overloaded: false,
  state: rules.emptyState(),
  ...fields,
});

/** A Trader with one gun, a hold and these other modules. */
export const trader = (modules: string[] = [], fields: Partial<Ship> = {}): Ship =>
  cruiser({
    id: "trader",
    name: "Trader",
    size: "medium",
    scores: scores(4, 2, 12, 12, 14),
    price: 43_000_000,
    parts: [...STANDARD, ...["hold", ...modules].map(module), gun("gun-1")],
    ...fields,
  });

export function harmed(ship: Ship, kind: rules.EffectKind, victim: string | null = null): Ship {
  const effect = { id: `harm-${victim ?? kind}`, kind, victim, name: "", at: 0 };
  return { ...ship, state: { ...ship.state, effects: [...ship.state.effects, effect] } };
}

export function orderFor(action: CrewAction, fields: Partial<rules.Order> = {}): rules.Order {
  const seat = fields.seat ?? rules.SEATS.find((each) => rules.SEAT_ACTIONS[each].some((own) => own === action));
  return {
    action,
    seat: seat ?? "pilot",
    by: seat ?? "",
    target: null,
    subject: null,
    called: null,
    rounds: 1,
    ...fields,
  };
}

type Choices = Partial<rules.Order> & { targetHasActed?: boolean; overrule?: boolean };

/** A fight, played a step at a time. Each step must roll exactly the dice that it is given. */
export class Fight {
  fleet: Ship[];
  now = 0;
  events: rules.ShipEvent[] = [];
  salvos: rules.Salvo[] = [];
  #steps = 0;

  constructor(...fleet: Ship[]) {
    this.fleet = fleet.length > 0 ? fleet : [cruiser(), trader()];
  }

  ship(id: string): Ship {
    const ship = this.fleet.find((each) => each.id === id);
    if (!ship) throw new Error(`There is no ${id}`);
    return ship;
  }

  get cruiser(): Ship {
    return this.ship("cruiser");
  }

  get trader(): Ship {
    return this.ship("trader");
  }

  get saves() {
    return this.events.flatMap(({ ship, save }) => (save ? { ship, ...save } : []));
  }

  #play<T>(results: number[], step: (play: rules.Encounter) => T): T {
    const dice = loaded(...results);
    let rolled = 0;
    const play = new rules.Encounter(this.fleet, this.now, (faces) => (rolled++, dice(faces)));
    const outcome = step(play);
    expect(rolled, "dice rolled").toBe(results.length);
    [this.fleet, this.events, this.salvos] = [play.fleet, play.events, play.salvos];
    return outcome;
  }

  /** Gives an order, aimed at the other ship if it needs a target, and returns what stands in its way. */
  try(id: string, action: CrewAction, choices: Choices = {}, ...results: number[]): rules.Obstacle | null {
    const { targetHasActed = false, overrule = false, ...fields } = choices;
    const other = rules.NEEDS_TARGET.includes(action) && this.fleet.find((each) => each.id !== id);
    const order = orderFor(action, { target: other ? other.id : null, ...fields });
    const circumstances = { id: `step-${++this.#steps}`, targetHasActed };
    return this.#play(results, (play) => rules.carryOutOrder(play, id, order, circumstances, overrule));
  }

  do(id: string, action: CrewAction, choices: Choices = {}, ...results: number[]): this {
    expect(this.try(id, action, choices, ...results), action).toBeNull();
    return this;
  }

  pass(seconds: number, ...results: number[]): rules.Burning[] {
    const from = this.now;
    this.now += seconds;
    return this.#play(results, (play) => rules.passShipTime(play, from));
  }

  wait(rounds = 1, ...results: number[]): this {
    this.pass(rounds * TURN, ...results);
    return this;
  }

  stateOf(id: string, part: string): rules.PartState {
    return rules.partState(this.ship(id), module(part), this.now);
  }
}
