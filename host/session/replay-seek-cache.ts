/** The resume points that a replay leaves behind as it plays, so that a seek need not start at its wave's start. */
import { entryAt } from "../../content/lookup.ts";
import { sumBy } from "../common/statistics.ts";
import type { ResumePoint } from "./resume-point.ts";

/** Room for four or five points of a wave that fills the pool, whatever its size. */
const LEAST_BYTES = 96_000_000;
const BYTES_PER_BODY = 200;

export interface SeekPoint {
  point: ResumePoint;
  /** How many of its wave's commands had been given. */
  commandsGiven: number;
}

export class SeekCache {
  /** In the order of their ticks, which are on the replay's clock. */
  #points: SeekPoint[] = [];
  readonly #maxBytes: number;

  constructor(maxLiveEnemies: number) {
    this.#maxBytes = LEAST_BYTES + BYTES_PER_BODY * maxLiveEnemies;
  }

  /** The latest that is after one tick and not after another. */
  latest(after: number, upTo: number): SeekPoint | null {
    return this.#points.findLast(({ point }) => point.tick > after && point.tick <= upTo) ?? null;
  }

  /** To make room it drops the points that leave the shortest gaps, so that the rest stay spread out. */
  add(added: SeekPoint): void {
    const points = [...this.#points, added].sort((a, b) => a.point.tick - b.point.tick);
    while (points.length > 1 && sumBy(points, bytesOf) > this.#maxBytes) {
      const tickAt = (index: number): number => points[index]?.point.tick ?? (index < 0 ? 0 : Infinity);
      const others = points.flatMap((it, index) =>
        it === added ? [] : { index, gap: tickAt(index + 1) - tickAt(index - 1) },
      );
      others.sort((a, b) => a.gap - b.gap);
      points.splice(entryAt(others, 0).index, 1);
    }
    this.#points = points;
  }

  drop(dropped: SeekPoint): void {
    this.#points = this.#points.filter((it) => it !== dropped);
  }
}

/** The rest of a point is small, or shared with the game. */
function bytesOf({ point }: SeekPoint): number {
  return point.core.byteLength + point.battle.reporter.leaks.footprints.byteLength;
}
