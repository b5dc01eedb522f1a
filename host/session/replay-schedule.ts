/** Lays a replay's waves and commands out on its own clock. */
import { quote } from "../../content/validation.ts";
import { clamp } from "../common/geometry.ts";
import type { Replay, ReplayCommand, ReplayWave, ReplayConditionName } from "../formats/replay.ts";
import type { GameState } from "./game-state.ts";
import { changedConditions, differences, hasSameConditions } from "./replay-recorder.ts";
import type { TimelineWave } from "./replay-types.ts";

const PLANNING_TICKS = { perCommand: 6, min: 40, max: 200 };

const OTHER: Record<ReplayConditionName, string> = {
  rules: "other rules",
  content: "other content",
  pool: "another pool size",
};

export interface ScheduledCommand extends ReplayCommand {
  dueTick: number;
}

export interface ScheduledWave {
  recorded: ReplayWave;
  span: TimelineWave;
  commands: ScheduledCommand[];
  /** The command that begins the fight. */
  start: ScheduledCommand | undefined;
}

export function scheduleWaves(game: GameState, replay: Replay): ScheduledWave[] {
  const firstExact = hasSameConditions(game, replay) ? replay.foreignWaves : Infinity;
  let fromTick = 0;
  return replay.waves.map((recorded, index) => {
    const scheduled = layOut(recorded, fromTick, index >= firstExact, recorded.end?.tick ?? replay.tick);
    fromTick = scheduled.span.toTick;
    return scheduled;
  });
}

function layOut(recorded: ReplayWave, fromTick: number, exact: boolean, endTick: number): ScheduledWave {
  const { wave, attempt, end } = recorded;
  const played = exact ? recorded.commands : [];
  const startIndex = played.findIndex(({ method }) => method === "wave.start_next");
  const start = played[startIndex];
  const planned = start ? startIndex + 1 : played.length;
  const planningTicks = clamp(planned * PLANNING_TICKS.perCommand, PLANNING_TICKS.min, PLANNING_TICKS.max);
  const fightTick = fromTick + planningTicks;
  const inFight = (tick: number): number => fightTick + (start ? Math.max(0, tick - start.tick) : 0);
  const commands = played.map((command, index) => ({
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
  return { recorded, span, commands, start: commands[startIndex] };
}

export function whyUnverifiable(game: GameState, replay: Replay): string | null {
  const consequence = "so it cannot be verified. It still opens at the start of each wave.";
  const differs = differences(game, replay);
  if (differs.rules) return `This replay was made under other rules, ${consequence}`;
  if (differs.content)
    return `This replay was made with other content, ${quote(replay.content.name)}, ${consequence}`;
  if (replay.foreignWaves === 0) return null;
  return `This replay began under ${describeChangedConditions(game, replay)}, ${consequence}`;
}

/** What the waves that cannot be played were played under, such as "another pool size". */
export function describeChangedConditions(game: GameState, replay: Replay): string {
  return changedConditions(game, replay)
    .map((setting) => OTHER[setting])
    .join(" or ");
}
