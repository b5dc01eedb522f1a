import type { Game, Snapshot } from "../../host/index.ts";
import { encodeDeaths } from "../protocol/frames/deaths.ts";
import { notification } from "../protocol/messages.ts";
import { deflate, HordeFrames } from "./horde-frames.ts";
import { getOrCreate } from "../common/get-or-create.ts";
import { diffSnapshots } from "./snapshot-diff.ts";

const DENSITY_EVERY_MS = 200;
const DEATHS_EVERY_MS = 500;

export type StreamedGame = Pick<Game, "sharedSnapshot" | "hordeInPlace" | "speed">;

/** What there is to see of a game now. Nothing is projected until a client needs it, and then only once. */
export class BroadcastCache {
  readonly #game: StreamedGame;
  readonly #changes = new Map<Snapshot, string | null>();
  #snapshot: Snapshot | null = null;
  #horde: HordeFrames | null = null;
  #hordeIsStale = false;
  #density: { of: HordeFrames; atMs: number; frame: Uint8Array } | null = null;
  #deaths: { serial: number; total: number; atMs: number; frame: Uint8Array } | null = null;

  constructor(game: StreamedGame) {
    this.#game = game;
  }

  /** To be called after every tick or command. */
  invalidate(): void {
    this.#snapshot = null;
    this.#changes.clear();
    this.#hordeIsStale = true;
  }

  get snapshot(): Snapshot {
    return (this.#snapshot ??= this.#game.sharedSnapshot());
  }

  /** The `LiveChanged` message for a client that holds this snapshot; null if it is current. */
  changeSince(held: Snapshot): string | null {
    if (held === this.snapshot) return null;
    return getOrCreate(this.#changes, held, () => {
      const change = diffSnapshots(held, this.snapshot);
      return change && notification("LiveChanged", change);
    });
  }

  /** Good until the game next changes. A field that stays empty stays the same object, so no frames flow between waves. */
  get horde(): HordeFrames {
    const { tick, activeEnemies } = this.snapshot.run;
    if (!this.#horde || (this.#hordeIsStale && this.#horde.total + activeEnemies > 0)) {
      this.#horde = new HordeFrames(tick, this.#game.hordeInPlace());
    }
    this.#hordeIsStale = false;
    return this.#horde;
  }

  /** The latest density frame. It lags the bodies a little, except in a paused game. */
  density(nowMs: number): Uint8Array {
    const [last, horde] = [this.#density, this.horde];
    if (last?.of === horde) return last.frame;
    if (last && nowMs - last.atMs < DENSITY_EVERY_MS && this.#game.speed > 0) return last.frame;
    this.#density = { of: horde, atMs: nowMs, frame: horde.density() };
    return this.#density.frame;
  }

  /** The latest deaths frame, which lags in the same way. It stays the same object while nobody dies. */
  deaths(nowMs: number): Uint8Array {
    const { serial, phase, tick, killedEnemies } = this.snapshot.run;
    const [last, total] = [this.#deaths, phase === "combat" ? killedEnemies : 0];
    if (last?.serial === serial) {
      const canWait = total > last.total && nowMs - last.atMs < DEATHS_EVERY_MS && this.#game.speed > 0;
      if (total === last.total || canWait) return last.frame;
    }
    const frame = encodeDeaths({ tick, total }, this.#game.hordeInPlace().deaths(), deflate);
    this.#deaths = { serial, total, atMs: nowMs, frame };
    return frame;
  }
}
