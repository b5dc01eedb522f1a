import type { Difficulty } from "../../content/schemas/campaign.ts";

interface Described {
  name: string;
  description: string;
}

/** What a new run may be given, and this seed's tribe. The lists are empty if the content has no campaign.json. */
export interface CampaignView {
  /** `scorePercent` multiplies the score: 200 doubles it. */
  difficulties: (Described & { id: Difficulty; scorePercent: number })[];
  omens: (Described & { id: string; scorePercent: number })[];
  /** Its description gives its trait. */
  tribe: (Described & { id: string }) | null;
}

/** The run so far. Waves after the final one add nothing to it. */
export interface SummaryView {
  /** Whether the final wave has been cleared. */
  won: boolean;
  /** The sum of `points`, times `multiplier`. */
  score: number;
  points: { clears: number; land: number; endgate: number; firstTries: number };
  /** Of the difficulty and the omens. */
  multiplier: number;
  /** Totals of `waves`. */
  killed: number;
  ticks: number;
  firstTries: number;
  losses: number;
  /** Each wave as it was cleared. A run from a version 1 save lacks those that it had cleared by then. */
  waves: {
    wave: number;
    attempts: number;
    ticks: number;
    killed: number;
    zonesHeld: number;
    zonesLooted: number;
    /** From 0 to 1. */
    endgateHealth: number;
  }[];
}

/** An owned zone that goblins have set foot in during this wave. */
export interface LootingView {
  zoneId: string;
  /** Up to 1, at which it is looted and pays nothing for this wave. */
  share: number;
}
