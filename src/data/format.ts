/** The shape of stored data. Raise it only together with a step in `migrations/steps.ts`. */
export const FORMAT_VERSION: number = 2;
