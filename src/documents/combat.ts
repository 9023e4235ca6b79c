import { explaining } from "../platform/refusal.ts";

export class PlerionCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** There is no initiative roll: a DEX save puts each of the crew before or after the foes. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const { rollOrder } = await import("../actions/combat/order.ts");
    await explaining(() => rollOrder(this, [ids].flat()));
    return this;
  }

  override async startCombat(): Promise<this> {
    const { rollOpenOrder } = await import("../actions/combat/order.ts");
    await explaining(() => rollOpenOrder(this));
    return super.startCombat();
  }
}
