/** The soak's judge. It knows what each action should do, and nothing of how the system does it. */

export type Amounts = Record<string, number>;

export interface Entry {
  effect: Amounts;
  /** Its user was told that it was done. Otherwise nobody can say, and it happened once or not at all. */
  certain: boolean;
  /** Of the entries that share this, at most one happened. */
  only?: string;
}

export function plus(amounts: Amounts, change: Amounts, times = 1): Amounts {
  const sum = { ...amounts };
  for (const [key, amount] of Object.entries(change)) sum[key] = (sum[key] ?? 0) + times * amount;
  return Object.fromEntries(Object.entries(sum).filter(([, amount]) => amount !== 0));
}

/** The least that is left of a difference, over every choice among the uncertain entries. */
function least(rest: Amounts, open: readonly Entry[]): Amounts {
  const [entry, ...later] = open;
  if (!entry) return rest;
  // What no entry can change any more is wrong whatever is chosen.
  if (Object.keys(rest).some((key) => !open.some(({ effect }) => key in effect))) return rest;
  const without = least(rest, later);
  if (Object.keys(without).length === 0) return without;
  const others = later.filter(({ only }) => only === undefined || only !== entry.only);
  const withIt = least(plus(rest, entry.effect, -1), others);
  return Object.keys(withIt).length < Object.keys(without).length ? withIt : without;
}

/** Empty if the change is each certain entry exactly once, with some of the others once. */
export function unexplained(before: Amounts, after: Amounts, entries: readonly Entry[]): Amounts {
  let rest = plus(after, before, -1);
  for (const { effect } of entries.filter(({ certain }) => certain)) rest = plus(rest, effect, -1);
  return least(
    rest,
    entries.filter(({ certain }) => !certain),
  );
}
