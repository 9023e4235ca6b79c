import { theCrew, vehicleOf } from "../../data/actors/models.ts";
import { notify } from "../../platform/language.ts";
import { ownActors, selectedTokens, tokenOf, visibleTokens } from "../../platform/lookup.ts";
import { inTurn } from "../../platform/queue.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireReferee } from "../../platform/relay.ts";
import { INITIATIVE, initiativeFor } from "../../rules/combat/order.ts";
import { keptSaveRoll } from "../../rules/dice/saves.ts";
import { enlist, foesWithNoMap } from "../fight.ts";
import { rollSaves } from "../group-saves.ts";
import { mayHandle, shipsSeating } from "../ships/access.ts";
import { isDown, isFoe, fightersIn } from "./sides.ts";

/** Rolls the DEX saves of those on the crew's side, on one card, and gives everyone a place before, with or after the foes. */
export function rollOrder(combat: Combat.Implementation, ids: readonly string[], again = true): Promise<void> {
  return inTurn(combat.uuid, async () => {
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

/** Puts the crew and their foes in the tracker: the selected tokens, else those on the map, else those added to the fight. */
export function startFight(crew: readonly Actor.Implementation[]): Promise<void> {
  requireReferee();
  return inTurn("fight", async () => {
    const hostile = visibleTokens().filter(
      ({ disposition, hidden }) => disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE && !hidden,
    );
    const actorsOf = (tokens: TokenDocument.Implementation[]): Actor.Implementation[] =>
      tokens.flatMap(({ actor }) => (actor && !crew.includes(actor) && !vehicleOf(actor)?.ours ? actor : []));
    const lists = [
      actorsOf(selectedTokens()),
      actorsOf(hostile),
      foesWithNoMap().filter(({ statuses }) => !statuses.has("critical") && !statuses.has("routed")),
    ];
    const foes =
      lists.map((list) => list.filter(({ statuses }) => !statuses.has("dead"))).find((list) => list.length > 0) ?? [];
    if (foes.length === 0 && !game.combat?.combatants.some(isFoe)) notify("info", "Fight.NoFoes");
    // Against starships alone, it is the ships that the crew sits in that fight.
    const inSpace = foes.length > 0 && foes.every(({ type }) => type === "starship");
    const ships = inSpace ? crew.flatMap(shipsSeating).filter(({ type }) => type === "starship") : [];
    const side = ships.length > 0 ? ships : crew;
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
    [selected, fighting, theCrew()]
      .map((list) => list.filter((actor) => mayHandle(actor)))
      .find((list) => list.length > 0);
  if (!actors?.length) throw new Refusal("NobodyChosen");
  await rollSaves(actors, { purpose: "retreat", ability: "dex" });
}
