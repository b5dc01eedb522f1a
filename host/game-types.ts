import type { ContentSource } from "../content/check.ts";
import type { Difficulty } from "../content/schemas/campaign.ts";
import type { Refusal, Result } from "./common/result.ts";
import type { Bodies, HordeInPlace } from "./engine/result-types.ts";
import type { EngineName } from "./engine/specs.ts";
import type { Method, MethodWithoutParams, ParamsOf, ResultOf, RunTimeMethod } from "./router/operations.ts";
import type { Prepared } from "./router/router.ts";
import type { ResumePoint } from "./session/resume-point.ts";
import type { RunView, Snapshot } from "./views/snapshot-types.ts";

export interface GameOptions {
  /** A whole number from 0 to 2^32 - 1; 1 unless given. */
  seed?: number;
  /** `standard` unless given. */
  difficulty?: Difficulty;
  /** Ids from the snapshot's `campaign.omens`; none unless given. */
  omens?: readonly string[];
  /** `wasm-simd` unless given. */
  engine?: EngineName;
  /** Bodies alive at once, 1 to 2,097,152; 128 unless given. */
  maxLiveEnemies?: number;
  /** The most threads that a tick may use, 1 to 64; 1 unless given. Only `wasm-simd` uses more than one. */
  tickThreads?: number;
  /** Parsed content files by file name, such as "goblins.json", or a list of mods in order; the stock content unless given. */
  content?: ContentSource;
}

export interface Game {
  readonly engine: EngineName;
  /** The ticks that a heartbeat should advance. */
  readonly speed: number;
  /** Runs an operation. Bad input gives a refusal and never throws. */
  call<M extends Method>(method: M, params: ParamsOf<M>): Result<ResultOf<M>>;
  call<M extends MethodWithoutParams>(method: M, params?: undefined): Result<ResultOf<M>>;
  /** For a method that is known only at run time, such as an action's. Only the game checks it. */
  call<Name extends string>(method: RunTimeMethod<Name>, params?: unknown): Result<unknown>;
  /** The first half of `call`, for a caller that must act between the check and the change. */
  prepare<M extends Method>(method: M, params: ParamsOf<M>): Prepared<ResultOf<M>> | Refusal;
  prepare<M extends MethodWithoutParams>(method: M, params?: undefined): Prepared<ResultOf<M>> | Refusal;
  prepare<Name extends string>(method: RunTimeMethod<Name>, params?: unknown): Prepared<unknown> | Refusal;
  /** Advances exactly this many ticks (1 unless given), whatever the speed. */
  tick(ticks?: number): void;
  /** From now on a tick uses at most this many threads, up to the `tickThreads` that the game was made with. */
  setTickThreads(threads: number): void;
  /** The root snapshot, as a copy to keep or change. */
  snapshot(): Snapshot;
  /** The same, frozen and far cheaper: sections and rows that have not changed are mostly the same objects as last time. */
  sharedSnapshot(): Snapshot;
  /** The snapshot's `run` section alone, cheap enough to read after every tick. */
  run(): RunView;
  /** The goblins in the planned wave or the pending retry, even if scouting hides that. A host sizes its memory by it. */
  nextWaveSize(): number;
  enemies(): Bodies;
  /** The same with no copy, good until the next tick or command. */
  hordeInPlace(): HordeInPlace;
  /** Covers all that affects the game's future. */
  hash(): string;
  /** A second game at this moment, even in mid-wave. Neither affects the other. Throws for an opened replay. */
  clone(): Game;
  /** This moment of the wave in progress, to cache; null between waves. */
  resumePoint(): ResumePoint | null;
  /** Goes to that moment, forward or back. False, with nothing changed, unless this game is in the same wave. */
  resume(point: ResumePoint | null): boolean;
}
