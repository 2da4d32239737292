/** What may have happened. Each has a button, steps and blanks to fill in, in the locales. */
export const SITUATIONS = ["bank", "card", "crypto", "password", "app", "telegram"] as const;

export type Situation = (typeof SITUATIONS)[number];
