import type { Session } from "../run/session.ts";
import { saveOf } from "../saves/writing.ts";
import type { Playback } from "./playback.ts";
import type { Fork } from "./shape.ts";

/** The moment that the playback stands at. It shares its parts with the replay and the run. */
export function forkOf(session: Session, playback: Playback): Fork {
  const { replay, index, cuesGiven, beforeFight } = playback;
  const { recorded, cues, start, span } = playback.chapter;
  const isFighting = session.combat !== null && start !== undefined;
  const planned = isFighting ? cues.indexOf(start) : cuesGiven;
  const commands = recorded.commands.slice(0, planned);
  const run = (isFighting && beforeFight) || session.run;
  const earlier = replay.waves.slice(0, index);
  const planningTick = (isFighting ? start : (commands.at(-1) ?? earlier.at(-1)?.end))?.tick ?? 0;
  return {
    maxLiveEnemies: replay.maxLiveEnemies,
    save: saveOf(session, run, planningTick),
    replay: {
      ...replay,
      foreignWaves: Math.min(replay.foreignWaves, index),
      tick: planningTick,
      hash: session.hashOf(run),
      waves: [...earlier, { ...recorded, commands, end: null }],
    },
    journal: recorded.commands.slice(planned, cuesGiven),
    tick: planningTick + (isFighting ? session.tick - span.fightTick : 0),
  };
}
