const unlimited = new Set<string>();

/** For the second half of a change whose first half has been made, and which must land even if it no longer fits. */
export async function withoutSlotLimit(actor: Actor.Implementation, work: () => Promise<unknown>): Promise<void> {
  if (unlimited.has(actor.uuid)) return void (await work());
  unlimited.add(actor.uuid);
  try {
    await work();
  } finally {
    unlimited.delete(actor.uuid);
  }
}

export function isUnlimited(actor: Actor.Implementation): boolean {
  return unlimited.has(actor.uuid);
}
