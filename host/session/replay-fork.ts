import { saveOf } from "../formats/save.ts";
import type { Playback } from "./replay-playback.ts";
import type { Fork } from "./replay-types.ts";
import type { Session } from "./session.ts";

/** The moment that the playback stands at. It shares its parts with the replay and the run. */
export function forkAtPlayhead(session: Session, playback: Playback): Fork {
  const { replay, index, commandsGiven, beforeFight } = playback;
  const { recorded, commands, start, span } = playback.wave;
  const isFighting = session.battle !== null && start !== undefined;
  const planned = isFighting ? commands.indexOf(start) : commandsGiven;
  const plannedCommands = recorded.commands.slice(0, planned);
  const run = (isFighting && beforeFight) || session.run;
  const earlier = replay.waves.slice(0, index);
  const planningTick = (isFighting ? start : (plannedCommands.at(-1) ?? earlier.at(-1)?.end))?.tick ?? 0;
  return {
    maxLiveEnemies: replay.maxLiveEnemies,
    save: saveOf({ ...session.context, run }, planningTick),
    replay: {
      ...replay,
      foreignWaves: Math.min(replay.foreignWaves, index),
      tick: planningTick,
      hash: session.hashOf(run),
      waves: [...earlier, { ...recorded, commands: plannedCommands, end: null }],
    },
    journal: recorded.commands.slice(planned, commandsGiven),
    tick: planningTick + (isFighting ? session.tick - span.fightTick : 0),
  };
}
