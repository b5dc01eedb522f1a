import { z } from "zod";
import { refuse, type Result } from "../common/result.ts";
import { readGameFile } from "../formats/read-game-file.ts";
import { readReplay, type Replay } from "../formats/replay.ts";
import { restoreSave } from "../formats/restore-save.ts";
import { SAVE_FORMAT } from "../formats/save.ts";
import type { GameState } from "../session/game-state.ts";
import { hasSameConditions } from "../session/replay-recorder.ts";
import type { Run } from "../state/run.ts";
import { ANY_PHASE, defineCommand } from "./define-operation.ts";

export const loadSave = defineCommand({
  method: "save.load",
  summary: "Check a save and, if all is well, replace the run with it.",
  params: z.strictObject({
    save: z
      .unknown()
      .describe("What `save.export` gave, or the text of a file that holds it, such as a backup."),
    replay: z
      .unknown()
      .optional()
      .describe("What `replay.export` gave at the same moment, to go on recording it."),
  }),
  phases: ANY_PHASE,
  role: "owner",
  replacesRun: true,
  check(game, params) {
    const read = readGameFile(SAVE_FORMAT, params.save);
    if (!read.ok) return read;
    const { contents: save, backup } = read.value;
    const restored = restoreSave(game, save);
    if (!restored.ok) return restored;
    const isGiven = params.replay !== undefined;
    const replay = replayTo(game, restored.value.run, save.tick, isGiven ? params.replay : backup?.replay);
    // A backup's own replay is taken if it can be, and never costs the run.
    if (isGiven && !replay.ok) return replay;
    return { price: 0, context: restored.value, tick: save.tick, replay: replay.ok ? replay.value : null };
  },
  apply(session, { context, tick, replay }) {
    session.replaceRun(context, tick);
    if (replay) session.recorder.resume(replay);
  },
});

/** The replay, if it ends where this run stands. */
function replayTo(game: GameState, run: Run, tick: number, input: unknown): Result<Replay> {
  const read = readReplay(input);
  if (!read.ok) return read;
  const replay = read.value;
  const isOfRun = replay.seed === run.seed && replay.waves.at(-1)?.wave === run.currentWave;
  const endsThere =
    !hasSameConditions(game, replay) || (replay.tick <= tick && replay.hash === game.hashOf(run));
  return isOfRun && endsThere
    ? read
    : refuse("invalid_replay", "The replay does not end where this save stands.");
}
