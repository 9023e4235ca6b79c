import { t } from "../shared/language.ts";
import type { Lists } from "./lists.ts";
import * as rules from "./rules/game.ts";
import { type ClassKey, CLASSES, type Loot, MAX_TEXT } from "./rules/moves.ts";

/** What a player has typed and ticked before rolling. */
export interface Plan {
  idea: string;
  inClass: boolean;
  withLoot: boolean;
}

export interface Sight {
  game: rules.Game;
  lists: Lists;
  planOf: (seat: ClassKey) => Plan;
}

/** The hints, in the order of the d6. */
const HINTS = ["fight", "talk", "dilemma", "trap", "death", "escape"];

const className = (seat: ClassKey): string => t(`Tpk.Class.${seat}.Name`);

function lootView(loot: Loot, lists: Lists): Loot & { name: string; img: string; label: string } {
  return { ...loot, name: lists.loot(loot), img: lists.image(`loot-${loot.column}`), label: className(loot.column) };
}

function runs(played: rules.Game, seat: ClassKey | null | undefined): boolean {
  return game.user.isGM || Boolean(seat && played.seats[seat]?.user === game.user.id);
}

function seatView({ game: played, lists, planOf }: Sight, seat: ClassKey) {
  const [held, scene, phase] = [played.seats[seat], played.scenes.at(-1), rules.phaseOf(played)];
  const attempt = scene?.attempts[seat];
  const passed = rules.passers(played).includes(seat);
  const parts = rules.partsHeld(played, seat);
  const settling = game.user.isGM && phase === "rolling";
  const own = held?.user === game.user.id;
  return {
    seat,
    label: className(seat),
    virtues: t(`Tpk.Class.${seat}.Virtues`),
    img: lists.image(`loot-${seat}`),
    held: Boolean(held),
    own,
    player: game.users.get(held?.user ?? "")?.name ?? (held?.name || t("Tpk.Guest")),
    canStand: phase === "seating" && runs(played, seat),
    canSit: game.user.isGM || !Object.values(played.seats).some(({ user }) => user === game.user.id),
    parts: Array.from({ length: rules.ARTIFACT_PARTS }, (_, at) => at < parts),
    partsLabel: t("Tpk.Parts", { parts, all: rules.ARTIFACT_PARTS }),
    hasClassLoot: parts > 0,
    plan: phase === "rolling" && !attempt && runs(played, seat) && planOf(seat),
    waiting: phase === "rolling" && !attempt,
    attempt: attempt && { ...attempt, total: rules.scoreOf(attempt), passed },
    settling,
    canAward: settling && passed,
    winner: scene?.winner === seat,
    loot: held?.loot.map((loot) => ({
      ...lootView(loot, lists),
      own: loot.column === seat,
      canSeize: settling && rules.passers(played).length === 0,
    })),
  };
}

function trailView({ game: played, lists }: Sight) {
  return Array.from({ length: rules.SCENES }, (_, at) => {
    const scene = played.scenes[at];
    if (!scene) return { mark: at + 1, state: "ahead" };
    const state = !scene.over ? "here" : scene.winner ? "won" : "lost";
    const label = t(`Tpk.Trail.${state}`, { number: at + 1, name: lists.location(scene.location).name });
    return { state, label, mark: { here: at + 1, won: "✓", lost: "✕" }[state] };
  });
}

/** One sentence on what happens now. */
function statusOf({ game: played, lists }: Sight): string {
  const [scene, phase] = [played.scenes.at(-1), rules.phaseOf(played)];
  const words = {
    name: className(scene?.winner ?? "warrior"),
    die: scene?.lootDie ?? 0,
    loot: scene?.loot ? lists.loot(scene.loot) : "",
  };
  if (phase === "between") return t(`Tpk.Status.${scene?.winner ? "found" : scene?.loot ? "seized" : "shamed"}`, words);
  const rolled = rules.seated(played).every((seat) => scene?.attempts[seat]);
  if (phase !== "rolling" || !rolled) return t(`Tpk.Status.${phase}`, words);
  return t(`Tpk.Status.${rules.passers(played).length > 0 ? "passed" : "failed"}`);
}

export function boardView(sight: Sight) {
  const { game: played, lists } = sight;
  const [scene, phase, seated] = [played.scenes.at(-1), rules.phaseOf(played), rules.seated(played)];
  const offer = phase === "choosing" ? rules.lootOnOffer(played).map((loot) => lootView(loot, lists)) : [];
  const ended = phase === "victory" || phase === "defeat";
  const empty = seated.every((seat) => played.seats[seat]?.loot.length === 0);
  return {
    phase,
    ended: ended && t(`Tpk.End.${phase}`),
    status: statusOf(sight),
    maxText: MAX_TEXT,
    trail: trailView(sight),
    scene: scene && {
      ...lists.location(scene.location),
      number: String(scene.location).padStart(2, "0"),
      danger: scene.danger,
      hint: scene.hint && t(`Tpk.Hint.${HINTS[scene.hint - 1]}`),
      raised: scene.raised,
    },
    img: lists.image("locations"),
    difficulty: rules.difficultyOf(played),
    fiat: scene ? played.fiat : seated.length,
    refills: played.refills,
    seats: (scene ? seated : CLASSES).map((seat) => seatView(sight, seat)),
    directing: game.user.isGM && phase === "rolling",
    canRefill: game.user.isGM && scene && !ended && played.refills > 0 && played.fiat < seated.length,
    canLose: game.user.isGM && phase === "rolling" && empty && rules.passers(played).length === 0,
    canBegin: game.user.isGM && phase === "seating" && seated.length > 0,
    canGoOn: game.user.isGM && phase === "between",
    canSearch: phase === "searching" && runs(played, scene?.winner),
    canTake: runs(played, scene?.winner),
    offer: CLASSES.map((column) => ({
      label: className(column),
      items: offer.filter((loot) => loot.column === column),
    })).filter(({ items }) => items.length > 0),
  };
}
