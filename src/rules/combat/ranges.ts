/** The book's range bands. They are shown, and never enforced. */
export const BANDS = ["close", "near", "far"] as const;
