interface Troubles {
  effects: readonly { id: string; victim: string | null }[];
  timers: readonly { kind: string; subject: string | null }[];
}

/** Whether a part is damaged with no jury-rig, or switched off. It needs no clock, since timers that end are removed. */
export function isPartDown({ effects, timers }: Troubles, part: string): boolean {
  const runs = (wanted: string, on: string): boolean =>
    timers.some(({ kind, subject }) => kind === wanted && subject === on);
  return runs("off", part) || effects.some(({ id, victim }) => victim === part && !runs("rig", id));
}
