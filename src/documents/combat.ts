import { stepOf } from "../common/fights.ts";
import { showingRefusals } from "../common/refusal.ts";
import { load } from "../platform/lazy.ts";
import { SHIP_ROUND } from "../rules/time/clock.ts";

export class PlerionCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** There is no initiative roll: a DEX save puts each of the crew before or after the foes. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const { rollOrder } = await load("actions/combat/order");
    await showingRefusals(() => rollOrder(this, [ids].flat()));
    return this;
  }

  /** A round among starships is ten minutes. Round 0 is before the fight, so no time lies between it and round 1. */
  override getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const ships = this.combatants.some(({ actor }) => actor?.type === "starship");
    const [from, to] = [Math.max(fromRound, 1), Math.max(toRound, 1)];
    return ships ? (to - from) * SHIP_ROUND : super.getTimeDelta(from, fromTurn, to, toTurn);
  }

  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const others = Math.max(0, ...game.combats.filter(({ id }) => id !== this.id).map(stepOf));
    // Core lets a player who ends their turn change the round and the turn, and nothing else.
    if (user.isGM && ("round" in changed || "turn" in changed) && stepOf(this) <= others)
      foundry.utils.setProperty(changed, "flags.plerion.step", others + 1);
  }

  override async startCombat(): Promise<this> {
    const { rollOpenOrder } = await load("actions/combat/order");
    await showingRefusals(() => rollOpenOrder(this));
    return super.startCombat();
  }
}
