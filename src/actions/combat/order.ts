import { notify } from "../../common/language.ts";
import { ownActors, selectedTokens, tokenOf } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { visibleTokens } from "../../common/tokens.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { activeCrew, actorModel, vehicleOf } from "../../data/actors/models.ts";
import { shipsSeating } from "../../data/actors/ships.ts";
import { canControl } from "../../operations/permissions.ts";
import { INITIATIVE, initiativeFor } from "../../rules/combat/order.ts";
import { keptSaveRoll } from "../../rules/dice/saves.ts";
import { rollSaves } from "../saves/group-saves.ts";
import { enlist, foesWithNoMap, hasFought, isAboard } from "./foes.ts";
import { fightersIn, isDown, isFoe } from "./sides.ts";

/** Rolls the DEX saves of those on the crew's side, on one card, and gives everyone a place before, with or after the foes. */
export function rollOrder(combat: Combat.Implementation, ids: readonly string[], again = true): Promise<void> {
  return enqueue(combat.uuid, async () => {
    const chosen = combat.combatants.filter(
      ({ id, isOwner, initiative }) => isOwner && ids.includes(id ?? "") && (again || initiative === null),
    );
    if (chosen.length === 0) return;
    const savers = await rollSaves(fightersIn(chosen.filter((each) => !isFoe(each))), {
      purpose: "order",
      ability: "dex",
    });
    const updates = chosen.map((combatant) => {
      const saver = savers.find(({ actor }) => actor === combatant.actor?.uuid);
      const save =
        saver && !isFoe(combatant)
          ? { roll: keptSaveRoll(saver.results, saver.stance ?? "normal"), score: saver.score }
          : null;
      // An ally of another module's type makes no save, but is no foe.
      const unsaved = !saver && combatant.actor && !isFoe(combatant);
      return { _id: combatant.id, initiative: unsaved ? INITIATIVE.before : initiativeFor(save) };
    });
    const acting = combat.started ? combat.combatant?.id : null;
    await combat.updateEmbeddedDocuments("Combatant", updates);
    // The turn is an index into the order, and must stay with whoever had it.
    const turn = combat.turns.findIndex(({ id }) => id === acting);
    if (game.user.isGM && turn >= 0 && turn !== combat.turn) await combat.update({ turn }, { turnEvents: false });
  });
}

export function rollOpenOrder(combat: Combat.Implementation): Promise<void> {
  return rollOrder(
    combat,
    combat.combatants.contents.flatMap(({ id }) => id ?? []),
    false,
  );
}

function tokensOnMap(side: CONST.TOKEN_DISPOSITIONS): TokenDocument.Implementation[] {
  return visibleTokens().filter(({ disposition, hidden }) => disposition === side && !hidden);
}

/** The selected tokens; else the hostile ones, with the copies that wait for a fight; else those left from the last. */
function foesOf(friends: readonly Actor.Implementation[]): Actor.Implementation[] {
  const actorsOf = (tokens: TokenDocument.Implementation[]): Actor.Implementation[] =>
    tokens.flatMap(({ actor }) => (actor && !friends.includes(actor) && !vehicleOf(actor)?.ours ? actor : []));
  const standing = ({ statuses }: Actor.Implementation): boolean =>
    !["dead", "critical", "routed"].some((status) => statuses.has(status));
  const lists = [
    actorsOf(selectedTokens()).filter(({ statuses }) => !statuses.has("dead")),
    [
      ...actorsOf(tokensOnMap(CONST.TOKEN_DISPOSITIONS.HOSTILE)),
      ...foesWithNoMap().filter((each) => !hasFought(each)),
    ].filter(standing),
    foesWithNoMap().filter((each) => standing(each) && !isAboard(each)),
  ];
  return lists.find((list) => list.length > 0) ?? [];
}

/** Puts the crew, their friends of another module's types, and their foes in the tracker. */
export function startFight(crew: readonly Actor.Implementation[]): Promise<void> {
  requireReferee();
  return enqueue("fight", async () => {
    const guests = tokensOnMap(CONST.TOKEN_DISPOSITIONS.FRIENDLY).flatMap(({ actor }) =>
      actor && !actorModel(actor) ? actor : [],
    );
    const foes = foesOf([...crew, ...guests]);
    if (foes.length === 0 && !game.combat?.combatants.some(isFoe)) notify("info", "Fight.NoFoes");
    // Against starships alone, it is the ships that the crew sits in that fight, or else the one that it lives aboard.
    const inSpace = foes.length > 0 && foes.every(({ type }) => type === "starship");
    const manned = crew.flatMap(shipsSeating).filter(({ type }) => type === "starship");
    const ships = !inSpace ? [] : manned.length > 0 ? manned : [homeShipActor() ?? []].flat();
    const side = ships.length > 0 ? ships : [...crew, ...guests];
    const scene = [...foes, ...side].map(tokenOf).find(Boolean)?.parent?.id ?? null;
    const combat = game.combat ?? (await Combat.implementation.create({ active: true, scene }));
    if (!combat) throw new Refusal("NotSaved");
    await enlist(combat, [...side, ...foes]);
    await (combat.started ? rollOpenOrder(combat) : combat.startCombat());
  });
}

/** A player's selected tokens or character get away; for the referee, those selected or else the whole crew. */
export async function rollRetreat(given?: readonly Actor.Implementation[]): Promise<void> {
  const fighting = fightersIn(game.combat?.combatants.filter((each) => !isFoe(each) && !isDown(each)) ?? []);
  const selected = selectedTokens().length > 0 || !game.user.isGM ? ownActors() : [];
  const actors =
    given ??
    [selected, fighting, activeCrew()]
      .map((list) => list.filter((actor) => canControl(actor)))
      .find((list) => list.length > 0);
  if (!actors?.length) throw new Refusal("NobodyChosen");
  await rollSaves(actors, { purpose: "retreat", ability: "dex" });
}
