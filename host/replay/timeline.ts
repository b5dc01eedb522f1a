/** Lays a replay's waves and commands out on its own clock. */
import { quote } from "../../content/expectation.ts";
import { clamp } from "../map/geometry.ts";
import { RULES_VERSION } from "../run/rules-version.ts";
import type { Session } from "../run/session.ts";
import type { Replay, ReplayCommand, ReplayWave, Setting } from "./format.ts";
import { foreignSettings, sharesRules } from "./recorder.ts";
import type { TimelineWave } from "./shape.ts";

const PLANNING_TICKS = { perCommand: 6, min: 40, max: 200 };

const OTHER: Record<Setting, string> = {
  rules: "other rules",
  content: "other content",
  pool: "another pool size",
};

export interface Cue extends ReplayCommand {
  dueTick: number;
}

export interface Chapter {
  recorded: ReplayWave;
  span: TimelineWave;
  cues: Cue[];
  /** The command that begins the fight. */
  start: Cue | undefined;
}

export function chaptersOf(session: Session, replay: Replay): Chapter[] {
  const firstExact = sharesRules(session, replay) ? replay.foreignWaves : Infinity;
  let fromTick = 0;
  return replay.waves.map((recorded, index) => {
    const chapter = layOut(recorded, fromTick, index >= firstExact, recorded.end?.tick ?? replay.tick);
    fromTick = chapter.span.toTick;
    return chapter;
  });
}

function layOut(recorded: ReplayWave, fromTick: number, exact: boolean, endTick: number): Chapter {
  const { wave, attempt, end } = recorded;
  const commands = exact ? recorded.commands : [];
  const startIndex = commands.findIndex(({ method }) => method === "wave.start_next");
  const start = commands[startIndex];
  const planned = start ? startIndex + 1 : commands.length;
  const planningTicks = clamp(planned * PLANNING_TICKS.perCommand, PLANNING_TICKS.min, PLANNING_TICKS.max);
  const fightTick = fromTick + planningTicks;
  const inFight = (tick: number): number => fightTick + (start ? Math.max(0, tick - start.tick) : 0);
  const cues = commands.map((command, index) => ({
    ...command,
    dueTick:
      index < planned ? fromTick + Math.ceil(((index + 1) * planningTicks) / planned) : inFight(command.tick),
  }));
  const span = {
    wave,
    attempt,
    outcome: end?.outcome ?? null,
    fromTick,
    fightTick,
    toTick: inFight(endTick),
    exact,
  };
  return { recorded, span, cues, start: cues[startIndex] };
}

export function caveatOf(session: Session, replay: Replay): string | null {
  const consequence = "so it cannot be verified. It still opens at the start of each wave.";
  if (replay.rules !== RULES_VERSION) return `This replay was made under other rules, ${consequence}`;
  if (replay.content.digest !== session.contentDigest)
    return `This replay was made with other content, ${quote(replay.content.name)}, ${consequence}`;
  if (replay.foreignWaves === 0) return null;
  return `This replay began under ${foreignWords(session, replay)}, ${consequence}`;
}

/** What the waves that cannot be played were played under, such as "another pool size". */
export function foreignWords(session: Session, replay: Replay): string {
  return foreignSettings(session, replay)
    .map((setting) => OTHER[setting])
    .join(" or ");
}
