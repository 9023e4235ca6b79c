const unlimited = new Set<string>();

/** Lifts the slot limit for a write that was checked beforehand, or that must land even if it no longer fits. */
export async function withoutSlotLimit(actor: Actor.Implementation, work: () => Promise<unknown>): Promise<unknown> {
  if (unlimited.has(actor.uuid)) return work();
  unlimited.add(actor.uuid);
  return work().finally(() => unlimited.delete(actor.uuid));
}

export function isUnlimited(actor: Actor.Implementation): boolean {
  return unlimited.has(actor.uuid);
}
