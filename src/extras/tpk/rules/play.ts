import {
  type Game,
  locationFor,
  lootOnOffer,
  newGame,
  partsHeld,
  passers,
  phaseOf,
  sameLoot,
  type Scene,
  seated,
} from "./game.ts";
import type { ClassKey, Move } from "./moves.ts";

/** Why a move cannot be made. `late` is one that the board has already passed, such as a repeat. */
export type Foul = "late" | "taken" | "oneSeat" | "noPlayers" | "noClassLoot" | "noFiat" | "noRefill" | "notAllowed";

export interface Mover {
  user: string;
  referee: boolean;
}

/** The referee may move for anyone. */
export function mayMake(game: Game, move: Move, { user, referee }: Mover): boolean {
  if (referee) return true;
  const holds = (seat: ClassKey | null | undefined): boolean => Boolean(seat && game.seats[seat]?.user === user);
  switch (move.type) {
    case "sit":
      return move.user === user;
    case "stand":
    case "roll":
      return holds(move.seat);
    case "search":
    case "take":
      return holds(game.scenes.at(-1)?.winner);
    default:
      return false;
  }
}

type SceneMove = Exclude<Move, { type: "sit" | "stand" | "reveal" }>;

function takeSeat(game: Game, move: Extract<Move, { type: "sit" | "stand" }>): Foul | null {
  if (phaseOf(game) !== "seating") return "late";
  const held = game.seats[move.seat];
  if (move.type === "stand") {
    delete game.seats[move.seat];
    return held ? null : "late";
  }
  if (held) return held.user === move.user ? "late" : "taken";
  if (move.user !== "" && Object.values(game.seats).some(({ user }) => user === move.user)) return "oneSeat";
  game.seats[move.seat] = { user: move.user, name: move.name, loot: [] };
  return null;
}

function reveal(game: Game, die: number): Foul | null {
  const phase = phaseOf(game);
  if (phase !== "seating" && phase !== "between") return "late";
  if (seated(game).length === 0) return "noPlayers";
  if (phase === "seating") game.fiat = seated(game).length;
  const unplayed = { hint: null, danger: "", raised: 0, winner: null, lootDie: null, loot: null, over: false };
  game.scenes.push({ location: locationFor(game, die), attempts: {}, ...unplayed });
  return null;
}

function refill(game: Game, left: number): Foul | null {
  if (left !== game.refills) return "late";
  if (game.refills === 0 || game.fiat >= seated(game).length) return "noRefill";
  game.refills -= 1;
  game.fiat = seated(game).length;
  return null;
}

function faceDanger(game: Game, scene: Scene, move: SceneMove): Foul | null {
  switch (move.type) {
    case "hint":
      scene.hint = move.die;
      return null;
    case "danger":
      scene.danger = move.text;
      return null;
    case "roll": {
      const { seat, die, idea, inClass, withLoot } = move;
      if (!game.seats[seat]) return "notAllowed";
      if (scene.attempts[seat]) return "late";
      if (withLoot && partsHeld(game, seat) === 0) return "noClassLoot";
      scene.attempts[seat] = { die, idea, inClass, withLoot };
      return null;
    }
    case "bonus": {
      const attempt = scene.attempts[move.seat];
      if (!attempt || attempt[move.bonus] === move.on) return "late";
      if (move.bonus === "withLoot" && partsHeld(game, move.seat) === 0) return "noClassLoot";
      attempt[move.bonus] = move.on;
      return null;
    }
    case "raise": {
      const spent = move.to - scene.raised;
      if (spent <= 0) return "late";
      if (spent > game.fiat) return "noFiat";
      game.fiat -= spent;
      scene.raised = move.to;
      return null;
    }
    case "award":
      if (!passers(game).includes(move.seat)) return "late";
      scene.winner = move.seat;
      return null;
    case "lose": {
      if (passers(game).length > 0) return "late";
      const held = Object.values(game.seats).flatMap(({ loot }) => loot);
      if (move.loot ? !held.some((loot) => sameLoot(loot, move.loot)) : held.length > 0) return "notAllowed";
      for (const seat of Object.values(game.seats)) seat.loot = seat.loot.filter((loot) => !sameLoot(loot, move.loot));
      scene.loot = move.loot;
      scene.over = true;
      return null;
    }
    default:
      return "late";
  }
}

function advance(game: Game, move: Move): Foul | null {
  if (move.type === "sit" || move.type === "stand") return takeSeat(game, move);
  if (move.scene !== game.scenes.length) return "late";
  if (move.type === "reveal") return reveal(game, move.location);
  const [scene, phase] = [game.scenes.at(-1), phaseOf(game)];
  if (!scene || phase === "victory" || phase === "defeat") return "late";
  if (move.type === "refill") return refill(game, move.left);
  if (phase === "rolling") return faceDanger(game, scene, move);
  if (phase === "searching" && move.type === "search") {
    scene.lootDie = move.die;
    return null;
  }
  if (phase !== "choosing" || move.type !== "take" || !scene.winner) return "late";
  if (!lootOnOffer(game).some((loot) => sameLoot(loot, move.loot))) return "notAllowed";
  game.seats[scene.winner]?.loot.push(move.loot);
  game.fiat += 1;
  scene.loot = move.loot;
  scene.over = true;
  return null;
}

/** A game is its moves. One that breaks the rules changes nothing. */
export function replay(moves: readonly Move[]): Game {
  const game = newGame();
  for (const move of moves) advance(game, move);
  return game;
}

/** Why a user cannot make a move after these; null if they can. */
export function foulOf(moves: readonly Move[], move: Move, mover: Mover): Foul | null {
  const game = replay(moves);
  const allowed = mayMake(game, move, mover);
  const foul = advance(game, move);
  return allowed || foul === "late" ? foul : "notAllowed";
}
