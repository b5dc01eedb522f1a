import { at } from "../../content/files.ts";
import type { Request } from "../router/router.ts";
import { grant, refuse, type Result } from "../router/refusal.ts";
import type { Realm, Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { readSave } from "../saves/reading.ts";
import { restore } from "../saves/restoring.ts";
import type { Replay } from "./format.ts";
import { unpack } from "./packing.ts";
import type { Difference, Timeline } from "./shape.ts";
import { inheritStep, isOwnStep } from "./steps.ts";
import { caveatOf, type Chapter, chaptersOf, type Cue } from "./timeline.ts";

/** Where a seek goes, and the checkpoint that it starts from, unless it can go on from where the playback is. */
export interface Course {
  tick: number;
  from: { index: number; realm: Realm } | null;
}

/** Drives a session by a replay's commands, and holds what happens against what was recorded. */
export class Playback {
  readonly timeline: Timeline;
  difference: Difference | null = null;
  seekingTick: number | null = null;
  /** The chapter being played, and how many of its cues have been given. */
  index = 0;
  cuesGiven = 0;
  /** The run that the fight in progress began from. */
  beforeFight: Run | null = null;
  readonly #chapters: Chapter[];
  #knowsHistory = true;
  #isStuck = false;

  constructor(
    private readonly session: Session,
    readonly replay: Replay,
    /** Gives a command, and says whether it was accepted. */
    readonly give: (session: Session, request: Request) => boolean,
  ) {
    this.#chapters = chaptersOf(session, replay);
    const waves = this.#chapters.map(({ span }) => span);
    this.timeline = { ticks: at(waves, waves.length - 1).toTick, waves, caveat: caveatOf(session, replay) };
  }

  get chapter(): Chapter {
    return at(this.#chapters, this.index);
  }

  get hasEnded(): boolean {
    return this.#isStuck || this.session.tick >= this.timeline.ticks;
  }

  /** Read-only. It never starts before the checkpoint of the wave that holds the tick. */
  courseTo(wanted: number, afresh = false): Result<Course> {
    const index = this.#chapters.findLastIndex(({ span }) => span.fromTick <= wanted);
    const { span, recorded } = at(this.#chapters, index);
    const tick = span.exact ? Math.min(wanted, span.toTick) : span.fromTick;
    if (!afresh && index === this.index && this.session.tick <= tick) return grant({ tick, from: null });
    const realm = this.#open(recorded.checkpoint, span.wave);
    return realm.ok ? grant({ tick, from: { index, realm: realm.value } }) : realm;
  }

  /** Leaves the rest of the way to `step`. */
  setOut({ tick, from }: Course): void {
    if (from) this.#enter(from.index, from.realm);
    this.seekingTick = this.session.tick < tick && !this.hasEnded ? tick : null;
  }

  /** One tick of the replay's clock. At its end the game pauses. */
  step(): void {
    const { session } = this;
    if (!this.hasEnded) this.#advance();
    if (this.hasEnded) session.speed = 0;
    if (this.hasEnded || session.tick >= (this.seekingTick ?? 0)) this.seekingTick = null;
  }

  #advance(): void {
    const { session } = this;
    const { span, cues } = this.chapter;
    session.advance();
    for (let cue; (cue = cues[this.cuesGiven]) && cue.dueTick <= session.tick; this.cuesGiven++) {
      if (this.#act(cue)) continue;
      this.#differ("an undo in it is damaged, or leads elsewhere");
      this.#isStuck = true;
      return;
    }
    const hasFought = this.beforeFight !== null && !session.combat;
    if (hasFought || session.tick >= span.toTick) this.#finishChapter();
  }

  /** False if what it says of an undo is wrong. The wave stops there, since each of those is dear to check. */
  #act(cue: Cue): boolean {
    const { session } = this;
    if (cue === this.chapter.start) this.beforeFight = session.run;
    if (cue.tick < (this.chapter.cues[this.cuesGiven - 1]?.tick ?? 0))
      this.#differ("its commands are out of order");
    if (cue.step !== undefined) {
      const way = cue.method === "plan.redo" ? "redo" : "undo";
      const isHeld = this.#knowsHistory || session.history[way].length > 0;
      if (!(isHeld ? isOwnStep : inheritStep)(session, way, cue.step)) return false;
    }
    const accepted = this.give(session, cue);
    if (cue.result === undefined) {
      if (!accepted) this.#differ("one of its commands is refused");
      return true;
    }

    const result = this.#open(cue.result, this.chapter.span.wave);
    if (!result.ok || result.value.map !== session.map) return false;
    if (this.#knowsHistory) return session.hashOf(result.value.run) === session.hash();
    if (!session.combat) session.replan(result.value.run);
    return true;
  }

  #finishChapter(): void {
    const { session } = this;
    const endsAsRecorded = this.chapter.span.exact && this.#endsAsRecorded();
    if (this.chapter.span.exact && !endsAsRecorded) this.#differ("it does not end as recorded");
    const next = this.#chapters[this.index + 1];
    const realm = next && this.#open(next.recorded.checkpoint, next.span.wave);
    if (!next || !realm?.ok) {
      if (next?.span.exact) this.#differ("its checkpoint is damaged", next);
      this.#isStuck = true;
    } else if (endsAsRecorded && session.hashOf(realm.value.run) === session.hash())
      this.#turnTo(this.index + 1);
    else {
      if (endsAsRecorded) this.#differ("its checkpoint is not where the wave before it leads", next);
      this.#enter(this.index + 1, realm.value);
    }
  }

  #endsAsRecorded(): boolean {
    const { session } = this;
    const { span, cues, recorded, start } = this.chapter;
    if (session.tick !== span.toTick || this.cuesGiven < cues.length) return false;
    if (!recorded.end) return session.hash() === this.replay.hash;
    const { end } = recorded;
    const seen = start && !session.combat ? session.recorder.lastEnd : null;
    return (["outcome", "killed", "battleHash", "hash"] as const).every((key) => seen?.[key] === end[key]);
  }

  #enter(index: number, { map, run }: Realm): void {
    const { span, recorded } = at(this.#chapters, index);
    this.session.replace(map, run, span.fromTick);
    this.#isStuck = false;
    this.#knowsHistory = !recorded.inheritsUndo;
    this.#turnTo(index);
  }

  #turnTo(index: number): void {
    this.index = index;
    this.cuesGiven = 0;
    this.beforeFight = null;
    const { span, recorded } = this.chapter;
    const { seed, currentWave, waveAttempt } = this.session.run;
    this.#knowsHistory ||= !recorded.inheritsUndo;
    if (seed !== this.replay.seed || currentWave !== span.wave || waveAttempt !== span.attempt)
      this.#differ("its checkpoint is of another seed, wave or attempt");
  }

  #open(packed: string, wave: number): Result<Realm> {
    const text = unpack(packed);
    if (text === null)
      return refuse("invalid_replay", `The replay's checkpoint for wave ${wave} is damaged.`);
    const read = readSave(text);
    const restored = read.ok ? restore(this.session, read.value.save) : read;
    if (restored.ok) return grant(restored.value.realm);
    const reason = restored.reason === "content_mismatch" ? restored.reason : "invalid_replay";
    return refuse(reason, `The replay's checkpoint for wave ${wave} does not open. ${restored.message}`);
  }

  #differ(how: string, { span: { wave, attempt } } = this.chapter): void {
    const which = attempt > 1 ? `Wave ${wave}, attempt ${attempt},` : `Wave ${wave}`;
    this.difference ??= { wave, attempt, message: `${which} differs from the recording: ${how}.` };
  }
}
