/** The shape of stored data. Raise it only together with a migration from the one before. */
export const FORMAT_VERSION = 1;
