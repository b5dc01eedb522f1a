// Finds the turns of a fight that the page makes much of, by comparing each snapshot with the last.
import type { CombatEventRow, Point, Snapshot } from "../../server/protocol/index.ts";
import { centerOf, distance } from "./geometry.ts";
import { isSeekBetween } from "./seeking.ts";

export type Moment = Point & {
  /** A chain comes again under the same id each time that it grows. */
  id: number;
} & ({ kind: "breach" } | { kind: "chain"; blasts: number } | { kind: "boss"; name: string });

/** A piece that falls this near to a gap only widens it. */
const GAP_METERS = 12;
/** A blast this near to a chain's last, and this soon after it, is its next. */
const LINK = { meters: 18, ticks: 30 };
const LEAST_CHAIN = 3;

interface Chain {
  id: number;
  blasts: number;
  last: CombatEventRow;
}

export class MomentFinder {
  private before: Snapshot | null = null;
  private chains: Chain[] = [];
  private lastId = 0;

  /** What has happened since the last call. A load or a replay's jump is not a thing that happened. */
  next(now: Snapshot): Moment[] {
    const { before } = this;
    this.before = now;
    if (!before || before === now) return [];
    const isSeeking = isSeekBetween(before, now);
    if (before.run.phase !== "combat" || before.run.serial !== now.run.serial || isSeeking) {
      this.chains = [];
      return [];
    }
    return [
      ...this.breaches(before, now),
      ...this.grownChains(before, now),
      ...this.slainBosses(before, now),
    ];
  }

  private breaches(before: Snapshot, now: Snapshot): Moment[] {
    if (now.wallPieces === before.wallPieces) return [];
    // No wall is built or sold in a fight, so each piece keeps its index.
    const fallen = now.wallPieces.filter(
      ({ breached }, at) => breached && before.wallPieces[at]?.breached === false,
    );
    if (fallen.length === 0) return [];
    const gaps: Point[] = before.wallPieces.filter(({ breached }) => breached);
    return fallen.flatMap((piece): Moment[] => {
      const isNew = gaps.every((gap) => distance(gap, piece) > GAP_METERS);
      gaps.push(piece);
      return isNew ? [{ kind: "breach", id: ++this.lastId, ...centerOf(piece.geometry) }] : [];
    });
  }

  /** Kegs and goblins that blow up count. Shells do not, since they never stop. */
  private grownChains(before: Snapshot, now: Snapshot): Moment[] {
    const seenId = before.combatEvents.at(-1)?.id ?? -1;
    const grown = new Set<Chain>();
    for (const row of now.combatEvents) {
      if (row.id <= seenId || row.kind !== "blast") continue;
      if (row.archetype === null && !now.traps.some(({ trapId }) => trapId === row.defenderId)) continue;
      this.chains = this.chains.filter(({ last }) => row.tick - last.tick <= LINK.ticks);
      let chain = this.chains.find(({ last }) => distance(last, row) <= LINK.meters);
      if (!chain) this.chains.push((chain = { id: ++this.lastId, blasts: 0, last: row }));
      chain.blasts++;
      chain.last = row;
      if (chain.blasts >= LEAST_CHAIN) grown.add(chain);
    }
    return [...grown].map(({ id, blasts, last: { x, y } }) => ({ kind: "chain", id, blasts, x, y }));
  }

  private slainBosses(before: Snapshot, now: Snapshot): Moment[] {
    // A boss also leaves the field when it has won.
    if (now.run.phase !== "combat" && now.lastOutcome?.outcome !== "cleared") return [];
    return before.bosses
      .filter(({ id }) => !now.bosses.some((boss) => boss.id === id))
      .map(({ name, x, y }) => ({ kind: "boss", id: ++this.lastId, name, x, y }));
  }
}
