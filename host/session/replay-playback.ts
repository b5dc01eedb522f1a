import { entryAt } from "../../content/lookup.ts";
import { LIMITS } from "../common/limits.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { decompressJson } from "../formats/compression.ts";
import { isSameStep, readStep } from "../formats/packed-undo-steps.ts";
import type { Replay, ReplayCommand } from "../formats/replay.ts";
import { readRun } from "../formats/restore-save.ts";
import { isSameRun, type Run, type RunContext } from "../state/run.ts";
import {
  whyUnverifiable,
  type ScheduledCommand,
  type ScheduledWave,
  scheduleWaves,
} from "./replay-schedule.ts";
import type { SeekCache, SeekPoint } from "./replay-seek-cache.ts";
import type { Difference, Timeline } from "./replay-types.ts";
import { resumeFrom, takeResumePoint } from "./resume-point.ts";
import { ResumeSpacing } from "./resume-spacing.ts";
import type { Session } from "./session.ts";

/** Where a seek goes, and the checkpoint that it starts from, unless it can go on from where the playback is. */
export interface SeekPlan {
  tick: number;
  from: { index: number; context: RunContext } | null;
}

/** Drives a session by a replay's commands, and holds what happens against what was recorded. */
export class Playback {
  readonly timeline: Timeline;
  difference: Difference | null = null;
  seekingTick: number | null = null;
  /** The wave being played, and how many of its commands have been given. */
  index = 0;
  commandsGiven = 0;
  /** The run that the fight in progress began from. */
  beforeFight: Run | null = null;
  readonly #waves: ScheduledWave[];
  readonly #spacing = new ResumeSpacing();
  /** The point that the seek will skip to, once its wave's fight has begun. */
  #shortcut: SeekPoint | null = null;
  #knowsHistory = true;
  #isStuck = false;

  constructor(
    private readonly session: Session,
    readonly replay: Replay,
    /** Gives a command, and says whether it was accepted. */
    readonly execute: (session: Session, command: ReplayCommand) => boolean,
    /** Null for a playback that will not seek. */
    readonly cache: SeekCache | null,
  ) {
    this.#waves = scheduleWaves(session, replay);
    const waves = this.#waves.map(({ span }) => span);
    this.timeline = {
      ticks: entryAt(waves, waves.length - 1).toTick,
      waves,
      caveat: whyUnverifiable(session, replay),
    };
  }

  get wave(): ScheduledWave {
    return entryAt(this.#waves, this.index);
  }

  get hasEnded(): boolean {
    return this.#isStuck || this.session.tick >= this.timeline.ticks;
  }

  /** How many steps the seek still takes. */
  get stepsToSeek(): number {
    if (this.seekingTick === null) return 0;
    const skipped = this.#shortcut ? this.#shortcut.point.tick - this.wave.span.fightTick : 0;
    return this.seekingTick - this.session.tick - skipped;
  }

  /** Read-only. It never starts before the checkpoint of the wave that holds the tick. */
  planSeek(wanted: number, afresh = false): Result<SeekPlan> {
    const index = this.#waves.findLastIndex(({ span }) => span.fromTick <= wanted);
    const { span, recorded } = entryAt(this.#waves, index);
    const tick = span.exact ? Math.min(wanted, span.toTick) : span.fromTick;
    if (!afresh && index === this.index && this.session.tick <= tick) return succeed({ tick, from: null });
    const context = this.#open(recorded.checkpoint, span.wave);
    return context.ok ? succeed({ tick, from: { index, context: context.value } }) : context;
  }

  /** Leaves the rest of the way to `step`. */
  beginSeek({ tick, from }: SeekPlan): void {
    if (from) this.#enter(from.index, from.context);
    this.#shortcut = this.cache?.latest(Math.max(this.session.tick, this.wave.span.fightTick), tick) ?? null;
    this.#takeShortcut();
    this.seekingTick = this.session.tick < tick && !this.hasEnded ? tick : null;
  }

  /** One tick of the replay's clock. At its end the game pauses. */
  step(): void {
    const { session } = this;
    if (!this.hasEnded) this.#advance();
    this.#takeShortcut();
    if (this.hasEnded) session.setSpeed(0);
    if (this.hasEnded || session.tick >= (this.seekingTick ?? 0)) this.seekingTick = null;
  }

  #advance(): void {
    const { session } = this;
    const { span, commands } = this.wave;
    session.advance();
    for (
      let command;
      (command = commands[this.commandsGiven]) && command.dueTick <= session.tick;
      this.commandsGiven++
    ) {
      if (this.#act(command)) continue;
      this.#differ("an undo in it is damaged, or leads elsewhere");
      this.#isStuck = true;
      return;
    }
    const hasFought = this.beforeFight !== null && !session.battle;
    if (hasFought || session.tick >= span.toTick) this.#finishWave();
    else if (session.battle) this.#leavePoint();
  }

  #leavePoint(): void {
    const { session, cache, commandsGiven } = this;
    if (!cache) return;
    const bodies = session.core.census().active;
    this.#spacing.count(bodies);
    const isCached = cache.latest(session.tick - 1, session.tick) !== null;
    if (!isCached && this.#spacing.progress(bodies) < 1) return;
    this.#spacing.restart();
    const point = !isCached && takeResumePoint(session);
    if (point) cache.add({ point, commandsGiven });
  }

  /** If the point is refused, the seek plays all the way. */
  #takeShortcut(): void {
    const shortcut = this.#shortcut;
    if (!shortcut || this.session.tick < this.wave.span.fightTick) return;
    this.#shortcut = null;
    if (this.#isStuck || !resumeFrom(this.session, shortcut.point)) return this.cache?.drop(shortcut);
    this.commandsGiven = shortcut.commandsGiven;
    this.#spacing.restart();
  }

  /** False if what it says of an undo is wrong. The wave stops there, since each of those is dear to check. */
  #act(command: ScheduledCommand): boolean {
    const { session } = this;
    if (command === this.wave.start) this.beforeFight = session.run;
    if (command.tick < (this.wave.commands[this.commandsGiven - 1]?.tick ?? 0))
      this.#differ("its commands are out of order");
    if (command.step !== undefined && !this.#provideStep(command.method, command.step)) return false;
    if (!this.execute(session, command)) this.#differ("one of its commands is refused");
    return true;
  }

  /** After a seek the history from before the checkpoint is missing, and the replay supplies it a step at a time. */
  #provideStep(method: string, packed: string): boolean {
    const { history, run, context } = this.session;
    const direction = method === "plan.redo" ? "redo" : "undo";
    if (this.#knowsHistory || history[direction].length > 0)
      return isSameStep(history[direction].at(-1), packed, run);
    const step = history.undo.length + history.redo.length < LIMITS.undoSteps && readStep(context, packed);
    if (step) this.session.history = { ...history, [direction]: [step] };
    return Boolean(step);
  }

  #finishWave(): void {
    const { session } = this;
    const endsAsRecorded = this.wave.span.exact && this.#endsAsRecorded();
    if (this.wave.span.exact && !endsAsRecorded) this.#differ("it does not end as recorded");
    const next = this.#waves[this.index + 1];
    const context = next && this.#open(next.recorded.checkpoint, next.span.wave);
    if (!next || !context?.ok) {
      if (next?.span.exact) this.#differ("its checkpoint is damaged", next);
      this.#isStuck = true;
    } else if (endsAsRecorded && !session.battle && isSameRun(context.value.run, session.run))
      this.#turnTo(this.index + 1);
    else {
      if (endsAsRecorded) this.#differ("its checkpoint is not where the wave before it leads", next);
      this.#enter(this.index + 1, context.value);
    }
  }

  #endsAsRecorded(): boolean {
    const { session } = this;
    const { span, commands, recorded, start } = this.wave;
    if (session.tick !== span.toTick || this.commandsGiven < commands.length) return false;
    if (!recorded.end) return session.hash() === this.replay.hash;
    const { end } = recorded;
    const seen = start && !session.battle ? session.recorder.lastEnd : null;
    return (["outcome", "killed", "battleHash", "hash"] as const).every((key) => seen?.[key] === end[key]);
  }

  #enter(index: number, context: RunContext): void {
    const { span, recorded } = entryAt(this.#waves, index);
    this.session.replaceRun(context, span.fromTick);
    this.#isStuck = false;
    this.#knowsHistory = !recorded.inheritsUndo;
    this.#turnTo(index);
  }

  #turnTo(index: number): void {
    this.index = index;
    this.commandsGiven = 0;
    this.beforeFight = null;
    this.#spacing.restart();
    const { span, recorded } = this.wave;
    const { seed, currentWave, waveAttempt } = this.session.run;
    this.#knowsHistory ||= !recorded.inheritsUndo;
    if (seed !== this.replay.seed || currentWave !== span.wave || waveAttempt !== span.attempt)
      this.#differ("its checkpoint is of another seed, wave or attempt");
  }

  #open(packed: string, wave: number): Result<RunContext> {
    const text = decompressJson(packed);
    if (text === null)
      return refuse("invalid_replay", `The replay's checkpoint for wave ${wave} is damaged.`);
    const restored = readRun(this.session.context, text);
    if (restored.ok) return restored;
    const reason = restored.reason === "content_mismatch" ? restored.reason : "invalid_replay";
    return refuse(reason, `The replay's checkpoint for wave ${wave} does not open. ${restored.message}`);
  }

  #differ(how: string, { span: { wave, attempt } } = this.wave): void {
    const which = attempt > 1 ? `Wave ${wave}, attempt ${attempt},` : `Wave ${wave}`;
    this.difference ??= { wave, attempt, message: `${which} differs from the recording: ${how}.` };
  }
}
