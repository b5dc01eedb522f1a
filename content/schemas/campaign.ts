export const DIFFICULTIES = ["gentle", "standard", "deluge"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];
