import { z } from "zod";
import { deepCopy } from "../common/plain-data.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { readSave } from "../formats/read-file.ts";
import type { Replay } from "../formats/replay.ts";
import { type Restored, restoreSave } from "../formats/restore-save.ts";
import { saveOf } from "../formats/save.ts";
import { readReplay } from "../replay/reading.ts";
import { sharesRules } from "../session/recorder.ts";
import type { Session } from "../session/session.ts";
import { ANY_PHASE, defineCommand, defineQuery, NO_PARAMS } from "./define.ts";

export const exportSave = defineQuery({
  method: "save.export",
  summary: "The run as plain JSON.",
  params: NO_PARAMS,
  phases: ["planning"],
  answer: (session) => succeed(deepCopy(saveOf(session))),
});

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
  check(session, params) {
    const read = readSave(params.save);
    if (!read.ok) return read;
    const restored = restoreSave(session, read.value.save);
    if (!restored.ok) return restored;
    const isGiven = params.replay !== undefined;
    const replay = replayTo(session, restored.value, isGiven ? params.replay : read.value.replay);
    // A backup's own replay is taken if it can be, and never costs the run.
    if (isGiven && !replay.ok) return replay;
    return { price: 0, ...restored.value, replay: replay.ok ? replay.value : null };
  },
  apply(session, { context, tick, replay }) {
    session.replaceRun(context.map, context.run, tick);
    if (replay) session.recorder.resume(replay);
  },
});

function replayTo(session: Session, restored: Restored, input: unknown): Result<Replay> {
  const replay = readReplay(input);
  if (!replay.ok || leadsTo(session, replay.value, restored)) return replay;
  return refuse("invalid_replay", "The replay does not end where this save stands.");
}

function leadsTo(session: Session, replay: Replay, { context: { run }, tick }: Restored): boolean {
  if (replay.seed !== run.seed || replay.waves.at(-1)?.wave !== run.currentWave) return false;
  return !sharesRules(session, replay) || (replay.tick <= tick && replay.hash === session.hashOf(run));
}
