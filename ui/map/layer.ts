import type { Object3D } from "three";
import type { BodyFrame, DensityFrame, Snapshot, TerrainView } from "../../server/protocol/index.ts";
import type { Tier, Viewpoint } from "./viewpoint.ts";
import type { Marks } from "./marks.ts";

/** Everything that a picture of the map is drawn from. */
export interface Frame {
  nowMs: number;
  game: Snapshot;
  terrain: TerrainView;
  bodies: BodyFrame | null;
  density: DensityFrame | null;
  view: Viewpoint;
  tier: Tier;
  marks: Marks;
  /** The player has asked for reduced motion. */
  calm: boolean;
}

/** Draws one kind of thing. */
export interface Layer {
  /** From back to front. */
  readonly objects: readonly Object3D[];
  /** Drawn over every layer. */
  readonly topmost?: Object3D;
  /** Catches up with the frame, and says whether the picture has changed. */
  update(frame: Frame): boolean;
}

/** Tells whether any value differs from the last call's. Unchanged parts of a snapshot keep their identity. */
export function watcher(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const changed = values.length !== last.length || values.some((value, index) => value !== last[index]);
    last = values;
    return changed;
  };
}

/** Paces the slide from one received position to the next by how often they arrive. */
export class Slide {
  private startMs = 0;
  private durationMs = 50;

  restart(nowMs: number): void {
    const gapMs = nowMs - this.startMs;
    // A long gap was a pause, and says nothing of the pace.
    if (gapMs < 600) this.durationMs += (gapMs * 1.15 - this.durationMs) * 0.3;
    this.startMs = nowMs;
  }

  /** From 0 to 1. */
  progress(nowMs: number): number {
    return Math.min(1, (nowMs - this.startMs) / this.durationMs);
  }
}
