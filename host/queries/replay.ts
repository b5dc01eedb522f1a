import { z } from "zod";
import { ANY_PHASE, defineCommand, defineQuery, NO_PARAMS } from "../commands/define.ts";
import { deepCopy } from "../common/plain-data.ts";
import { type Refusal, refuse, succeed } from "../common/result.ts";
import { forkOf } from "../session/replay-fork.ts";

const noReplay = (): Refusal => refuse("no_replay", "This game is being played, not replayed.");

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
  answer: ({ playback }) => (playback ? succeed(deepCopy(playback.timeline)) : noReplay()),
});

export const forkReplay = defineQuery({
  method: "replay.fork",
  summary: "In an opened replay: all that a new game needs to go on from this moment.",
  params: NO_PARAMS,
  role: "player",
  answer: (session) => (session.playback ? succeed(deepCopy(forkOf(session, session.playback))) : noReplay()),
});

export const seekReplay = defineCommand({
  method: "replay.seek",
  summary: "In an opened replay: go to a tick, by playing on from the checkpoint before it.",
  params: z.strictObject({
    tick: z.int().min(0),
    gradual: z
      .boolean()
      .optional()
      .describe("Answer at the checkpoint, and leave the rest to heartbeats at full speed."),
  }),
  phases: ANY_PHASE,
  isPlaybackControl: true,
  check({ playback }, { tick, gradual }) {
    if (!playback) return noReplay();
    const plan = playback.planSeek(tick);
    return plan.ok ? { price: 0, playback, plan: plan.value, gradual } : plan;
  },
  apply(_, { playback, plan, gradual }) {
    playback.beginSeek(plan);
    while (!gradual && playback.seekingTick !== null) playback.step();
  },
});
