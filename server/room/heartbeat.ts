export const HEARTBEAT_MS = 50;
/** Lateness up to this is made good by beating sooner. Any more is given up, which slows the game. */
const MAX_LATE_MS = 100;
const PACE_WINDOW_MS = 1000;
const KEEPING_UP_SHARE = 0.9;

export interface HeartbeatTarget {
  /** Ticks a heartbeat. */
  readonly speed: number;
  tick(): void;
  /** Ends each heartbeat. `achievedSpeed` is null while the game keeps up with its speed. */
  publish(nowMs: number, achievedSpeed: number | null): void;
}

/** Advances a game in real time. It returns to the event loop after about one beat's work, so calls get answers. */
export class Heartbeat {
  #dueMs: number;
  #window: { speed: number; sinceMs: number; ticks: number } | null = null;
  #achievedSpeed: number | null = null;

  constructor(
    private readonly game: HeartbeatTarget,
    private readonly nowMs: () => number,
  ) {
    this.#dueMs = nowMs();
  }

  /** One heartbeat. Returns the milliseconds until the next. */
  beat(): number {
    const { speed } = this.game;
    const startMs = this.nowMs();
    const pace = this.#measurePace(speed, startMs);
    for (let ticks = 0; ticks < speed && this.nowMs() - startMs < HEARTBEAT_MS; ticks++) {
      this.game.tick();
      pace.ticks++;
    }
    this.game.publish(this.nowMs(), this.#achievedSpeed);
    const endMs = this.nowMs();
    this.#dueMs = Math.max(this.#dueMs + HEARTBEAT_MS, endMs - MAX_LATE_MS);
    return Math.max(0, this.#dueMs - endMs);
  }

  /** Returns the window in which this beat's ticks count. */
  #measurePace(speed: number, nowMs: number): { ticks: number } {
    const window = this.#window;
    if (window?.speed === speed) {
      if (nowMs - window.sinceMs < PACE_WINDOW_MS) return window;
      const achieved = (window.ticks * HEARTBEAT_MS) / (nowMs - window.sinceMs);
      this.#achievedSpeed = achieved < speed * KEEPING_UP_SHARE ? Number(achieved.toPrecision(2)) : null;
    } else this.#achievedSpeed = null;
    this.#window = { speed, sinceMs: nowMs, ticks: 0 };
    return this.#window;
  }
}
