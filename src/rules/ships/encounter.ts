import { lessLoneDie, LONE_DIE } from "../characters/lone.ts";
import { deepCopy } from "../copy.ts";
import type { DamageDice } from "../dice/damage-dice.ts";
import { defenderWins, keptSaveRoll, passesSave, saveDice } from "../dice/saves.ts";
import type { Dice } from "../dice/seeded.ts";
import { type Stance, stanceOf } from "../dice/stance.ts";
import { engSaveEnhanced, jammersOf, type Ordnance, runningTimer, type Ship, workingModule } from "./ship.ts";

export interface ShipSave {
  /** "wil", or one of the ship's abilities. */
  ability: string;
  score: number;
  stance: Stance;
  results: number[];
  roll: number;
  passed: boolean;
}

/** Something that happened, for a card to tell. `key` says what, and `ship` to or by whom. */
export interface ShipEvent {
  key: string;
  ship: string;
  words: Record<string, string | number>;
  /** Who made the save: a name, or blank for the ship. */
  save?: ShipSave & { by: string };
  results?: number[];
}

/** An attack that is to be settled on a hit card. */
export interface Salvo {
  kind: "gun" | "swarm" | "torpedo" | "defence" | "ram" | "trample" | "destruct";
  from: string;
  part: string | null;
  name: string;
  damage: DamageDice;
  /** A ship is named once for each drone. */
  targets: string[];
  impairedBy: ("jammed" | "dodged" | "called")[];
  enhancedBy: "lock"[];
  /** The target's module that a called shot disables. */
  disables: string | null;
}

/** Ships as an action or the clock changes them, and what came of it. The fleet is a copy, and is changed in place. */
export class Encounter {
  readonly fleet: Ship[];
  now: number;
  readonly dice: Dice;
  readonly events: ShipEvent[] = [];
  readonly salvos: Salvo[] = [];
  /** Whose hull a ram goes by: the rammed ship's, as in the Italian edition, or the rammer's, as in the English. */
  ramRule: "rammed" | "rammer" = "rammed";

  constructor(fleet: readonly Ship[], now: number, dice: Dice) {
    this.fleet = fleet.map(deepCopy);
    [this.now, this.dice] = [now, dice];
  }

  ship(id: string | null): Ship | undefined {
    return this.fleet.find((ship) => ship.id === id);
  }

  tell(ship: Ship, key: string, words: ShipEvent["words"] = {}, results?: number[]): void {
    this.events.push({ key, ship: ship.id, words, results });
  }

  save(ship: Ship, by: string, ability: string, score: number, stance: Stance = "normal"): ShipSave {
    const rolled = saveDice(stance).map((faces) => this.dice(faces));
    const lone = ship.crew.some((member) => member.lone && member.name === by);
    const results = lone ? lessLoneDie(rolled, this.dice(LONE_DIE)) : rolled;
    const roll = keptSaveRoll(results, stance);
    const save = { ability, score, stance, results, roll, passed: passesSave(roll, score) };
    this.events.push({ key: "save", ship: ship.id, words: {}, save: { ...save, by } });
    return save;
  }

  engSave(ship: Ship): ShipSave {
    return this.save(ship, "", "eng", ship.scores.eng.value, stanceOf(false, engSaveEnhanced(ship, this.now)));
  }

  isJammed(ship: Ship): boolean {
    return jammersOf(ship, this.fleet, this.now).length > 0;
  }

  /** A scan or a lock, which jamming and the target's stealth impair. */
  sensorSave(ship: Ship, target: Ship): ShipSave {
    const impaired = this.isJammed(ship) || workingModule(target, "stealth", this.now) !== undefined;
    return this.save(ship, "", "sys", ship.scores.sys.value, stanceOf(impaired, false));
  }

  /** A threatened lock is saved again at once, or lost. */
  threatenLocks(target: Ship, holders: readonly Ship[] = this.fleet): void {
    for (const holder of holders.filter(
      ({ wreck, state }) => !wreck && state.locks.some((lock) => lock.target === target.id),
    )) {
      const { passed } = this.sensorSave(holder, target);
      if (!passed) holder.state.locks = holder.state.locks.filter((lock) => lock.target !== target.id);
      this.tell(holder, passed ? "lockHeld" : "lockLost", { name: holder.name, target: target.name });
    }
  }

  /** Point defence's one try at a torpedo: SYS against the SYS of the ship that fired it. */
  intercept(ship: Ship, ordnance: Ordnance): boolean {
    const source = this.ship(ordnance.from);
    const defence = this.save(ship, "", "sys", ship.scores.sys.value);
    const won = source ? defenderWins(defence, this.save(source, "", "sys", source.scores.sys.value)) : defence.passed;
    ordnance.defended = true;
    if (won) ship.state.incoming = ship.state.incoming.filter((each) => each !== ordnance);
    this.tell(ship, won ? "intercepted" : "notIntercepted", { name: ship.name });
    return won;
  }

  attack(ship: Ship, salvo: Pick<Salvo, "kind" | "name" | "damage" | "targets"> & Partial<Salvo>): void {
    this.salvos.push({ from: ship.id, part: null, impairedBy: [], enhancedBy: [], disables: null, ...salvo });
  }

  /** What impairs a ship's attacks. */
  hindrances(ship: Ship): Salvo["impairedBy"] {
    return [
      ...(this.isJammed(ship) ? ["jammed" as const] : []),
      ...(runningTimer(ship, "dodged", this.now) ? ["dodged" as const] : []),
    ];
  }
}
