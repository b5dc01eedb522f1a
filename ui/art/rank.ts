import { GOLD, type Pen, WOOD } from "./pen.ts";

/** How far a structure has been upgraded. */
export interface Rank {
  /** From 1. */
  tier: number;
  /** Which of its tier's forks it has taken, from 0; null if that tier does not fork. */
  fork: number | null;
}

export const FIRST_RANK: Rank = { tier: 1, fork: null };

/** Structures are painted in three sizes. */
export type Stage = 0 | 1 | 2;

export const stageOf = ({ tier }: Rank): Stage => (tier <= 1 ? 0 : tier === 2 ? 1 : 2);

/** A mod may have more tiers and forks than there are pictures. Those fly pennants from a pole at the origin. */
export function paintExtraRank(pen: Pen, { tier, fork }: Rank): void {
  const pennants = Math.min(5, Math.max(0, tier - 3) + Math.floor((fork ?? 0) / 2));
  if (pennants === 0) return;
  pen.stick(`M0 0v${-16 - 7 * pennants}`, WOOD, 1.2);
  for (let pennant = 1; pennant <= pennants; pennant++)
    pen.solid(`M0 ${-16 - 7 * pennant}l-9 3l9 3z`, GOLD, 0);
}
