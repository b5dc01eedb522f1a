/** A moment of a wave, from which a game that has begun the same wave can go on without playing up to it. */
import { z } from "zod";
import type { FeedbackState } from "../battle/feedback.ts";
import type { WaveBattle } from "../battle/wave-battle.ts";
import { fingerprint } from "../common/fingerprint.ts";
import { memoFor } from "../common/memo.ts";
import { CoreError } from "../engine/index.ts";
import type { Run } from "../state/run.ts";
import type { FightRecord } from "./replay-recorder.ts";
import type { Session } from "./session.ts";

type Field = {
  [Key in keyof WaveBattle]: WaveBattle[Key] extends (...args: never) => unknown ? never : Key;
}[keyof WaveBattle];

/** A new field of the battle fails to compile until it is named here, or has `state` and `restore`. */
type ChangingPart = Exclude<Field, "wave" | "arcs" | "deployment" | "defenderIds" | "objectiveHp">;
type BattleState = { readonly [Part in ChangingPart]: ReturnType<WaveBattle[Part]["state"]> };

/** It survives `structuredClone`. It is a cache for one release, and only `tick` is for callers to read. */
export interface ResumePoint {
  readonly tick: number;
  /** Stands for the content, the pool, the run and the wave, and the tick at which that began. */
  readonly origin: string;
  readonly core: Uint8Array;
  /** The parts of the run that are no longer those that the wave began with. */
  readonly runChanges: Partial<Run>;
  readonly battle: BattleState;
  readonly feedback: FeedbackState;
  readonly record: FightRecord;
}

const part = z.custom((value) => value !== undefined && value !== null);
const outline = z.object({
  tick: z.int(),
  origin: z.string(),
  core: z.instanceof(Uint8Array),
  runChanges: part,
  battle: z.object({ reporter: part, march: part, looting: part } satisfies Record<ChangingPart, unknown>),
  feedback: part,
  record: part,
} satisfies Record<keyof ResumePoint, unknown>);

function isWhole(point: unknown): point is ResumePoint {
  return outline.safeParse(point).success;
}

/** Null between waves. */
export function takeResumePoint(session: Session): ResumePoint | null {
  const { battle, run } = session;
  if (!battle) return null;
  const changes = Object.entries(run).filter(
    ([key, value]) => value !== battle.reporter.context.run[key as keyof Run],
  );
  return {
    tick: session.tick,
    origin: originOf(session, battle),
    core: session.core.snapshot(),
    runChanges: Object.fromEntries(changes),
    battle: {
      reporter: battle.reporter.state(),
      march: battle.march.state(),
      looting: battle.looting.state(),
    },
    feedback: session.feedback.state(),
    record: session.recorder.fightRecord(),
  };
}

/** False, with nothing changed, if it is no whole point, is of another wave, or the core refuses it. The point can be used again. */
export function resumeFrom(session: Session, point: ResumePoint | null): boolean {
  const { battle } = session;
  if (!battle || !isWhole(point) || point.origin !== originOf(session, battle)) return false;
  try {
    session.core.restore(point.core);
  } catch (error) {
    if (error instanceof CoreError) return false;
    throw error;
  }
  session.revision++;
  session.tick = point.tick;
  // The battle knows the village's structures by identity, so the parts that have not changed must stay the same objects.
  session.run = { ...battle.reporter.context.run, ...point.runChanges };
  for (const name of Object.keys(point.battle) as ChangingPart[])
    battle[name].restore(point.battle[name] as never);
  session.feedback.restore(point.feedback);
  session.recorder.restoreFight(point.record);
  return true;
}

function originOf(session: Session, battle: WaveBattle): string {
  return memoFor(battle)("origin", [], () =>
    fingerprint({
      hash: session.hashOf(battle.reporter.context.run, battle.wave),
      tick: session.tick - battle.census().tick,
    }),
  );
}
