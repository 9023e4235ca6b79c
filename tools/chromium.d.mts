export function findOnPath(command: string, env?: NodeJS.ProcessEnv): string | undefined;

/** The browser named by `PLERION_CHROMIUM`, else one on PATH or in a usual place. Undefined leaves it to Playwright. */
export function findChromium(env?: NodeJS.ProcessEnv): string | undefined;
