import type { Object3D } from "three";
import type {
  BodyFrame,
  DeathsFrame,
  DensityFrame,
  Snapshot,
  TerrainView,
} from "../../../server/protocol/index.ts";
import type { Viewport, ZoomTier } from "../../common/viewport.ts";
import type { MapUiState } from "../../state/map-ui-state.ts";

/** Everything that a picture of the map is drawn from. */
export interface Frame {
  nowMs: number;
  game: Snapshot;
  terrain: TerrainView;
  bodies: BodyFrame | null;
  density: DensityFrame | null;
  deaths: DeathsFrame | null;
  view: Viewport;
  tier: ZoomTier;
  ui: MapUiState;
  /** The player has asked for reduced motion. */
  reducedMotion: boolean;
}

/** Draws one kind of thing. */
export interface Layer {
  /** From back to front. */
  readonly objects: readonly Object3D[];
  /** Drawn on the ground, before the horde and all that stands. */
  readonly underHorde?: Object3D;
  /** Drawn over every layer. */
  readonly topmost?: Object3D;
  /** Catches up with the frame, and says whether the picture has changed. */
  update(frame: Frame): boolean;
}

/** Tells whether any value differs from the last call's. Unchanged parts of a snapshot keep their identity. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const changed = values.length !== last.length || values.some((value, index) => value !== last[index]);
    last = values;
    return changed;
  };
}

/** Tells whether any row of a list would be drawn otherwise than at the last call. */
export function redrawDetector<Row>(
  looksAlike: (a: Row, b: Row) => boolean,
): (rows: readonly Row[]) => boolean {
  let last: readonly Row[] = [];
  const isAsBefore = (row: Row, at: number): boolean => row === last[at] || looksAlike(row, last[at] as Row);
  return (rows) => {
    const changed = rows !== last && (rows.length !== last.length || !rows.every(isAsBefore));
    last = rows;
    return changed;
  };
}

const AFTER_BATTLE_MS = 5000;

/** The opacity of what a fight leaves on the ground: 1 while it lasts, then falling to 0. Read it on every frame. */
export function afterBattleFade(): (frame: Frame) => number {
  let fought = { serial: NaN, atMs: 0 };
  return ({ game: { run }, nowMs, reducedMotion }) => {
    if (run.phase === "combat") fought = { serial: run.serial, atMs: nowMs };
    else if (reducedMotion || run.serial !== fought.serial) return 0;
    return Math.max(0, 1 - (nowMs - fought.atMs) / AFTER_BATTLE_MS);
  };
}

/** Real time, whatever the game's speed, which a pause in a fight holds still. Read it on every frame. */
export class BattleClock {
  private elapsedMs = 0;
  private lastNowMs = 0;

  ms({ game: { run }, nowMs }: Frame): number {
    if (run.speed > 0 || run.phase === "planning") this.elapsedMs += nowMs - this.lastNowMs;
    this.lastNowMs = nowMs;
    return this.elapsedMs;
  }

  /** For what loops. It also stands still when motion is reduced. */
  loopSeconds(frame: Frame): number {
    return frame.reducedMotion ? 0 : this.ms(frame) / 1000;
  }
}

/** Times the movement from one received position to the next by how often they arrive. */
export class Interpolator {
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
