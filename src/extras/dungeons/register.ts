/** World of Dungeons. Called at `init`, whatever the set's setting says. */
export function registerDungeons(): void {}
