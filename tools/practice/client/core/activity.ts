/** Counts work in flight, so that tests can wait for quiet instead of sleeping. */

export const activity = { pending: 0, events: 0 };

export async function track<T>(work: Promise<T>): Promise<T> {
  activity.pending++;
  try {
    return await work;
  } finally {
    activity.pending--;
    activity.events++;
  }
}

const watchers: { topics: string[]; redraw: () => void }[] = [];

/** Redraws part of the table's own interface, once per burst, when a document type or other topic changes. */
export function watch(topics: string[], draw: () => unknown): void {
  let queued = false;
  const redraw = (): void => {
    if (queued) return;
    queued = true;
    void track(
      Promise.resolve().then(() => {
        queued = false;
        return draw();
      }),
    );
  };
  watchers.push({ topics, redraw });
  redraw();
}

export function announce(topic: string): void {
  for (const { topics, redraw } of watchers) if (topics.includes(topic)) redraw();
}
