/** TPK. Called at `init`, whatever the set's setting says. */
export function registerTpk(): void {}
