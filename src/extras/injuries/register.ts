/** Structural injuries. Called at `init`, whatever the set's setting says. */
export function registerInjuries(): void {}
