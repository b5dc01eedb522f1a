import { noReplayRefusal } from "../commands/check-command.ts";
import { defineQuery, NO_PARAMS } from "../commands/define-operation.ts";
import { deepCopy } from "../common/plain-data.ts";
import { succeed } from "../common/result.ts";
import { forkAtPlayhead } from "../session/replay-fork.ts";

export const exportReplay = defineQuery({
  method: "replay.export",
  summary: "The run so far as a replay, in plain JSON. It begins where the run was last begun or loaded.",
  params: NO_PARAMS,
  role: "player",
  answer: ({ playback, recorder }) => succeed(deepCopy(playback?.replay ?? recorder.replay())),
});

export const replayTimeline = defineQuery({
  method: "replay.timeline",
  summary: "In an opened replay: its length, and where each wave lies on its clock, which is `run.tick`.",
  params: NO_PARAMS,
  answer: ({ playback }) => (playback ? succeed(deepCopy(playback.timeline)) : noReplayRefusal()),
});

export const forkReplay = defineQuery({
  method: "replay.fork",
  summary: "In an opened replay: all that a new game needs to go on from this moment.",
  params: NO_PARAMS,
  role: "player",
  answer: (session) =>
    session.playback ? succeed(deepCopy(forkAtPlayhead(session, session.playback))) : noReplayRefusal(),
});
