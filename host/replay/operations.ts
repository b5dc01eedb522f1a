import { z } from "zod";
import { ANY_PHASE, defineCommand, defineQuery, NO_PARAMS } from "../router/operation.ts";
import { grant, type Refusal, refuse } from "../router/refusal.ts";
import { copyOf } from "../snapshot/sharing.ts";
import { forkOf } from "./fork.ts";

const noReplay = (): Refusal => refuse("no_replay", "This game is being played, not replayed.");

export const exportReplay = defineQuery({
  method: "replay.export",
  summary: "The run so far as a replay, in plain JSON. It begins where the run was last begun or loaded.",
  params: NO_PARAMS,
  role: "player",
  answer: ({ playback, recorder }) => grant(copyOf(playback?.replay ?? recorder.replay())),
});

export const replayTimeline = defineQuery({
  method: "replay.timeline",
  summary: "In an opened replay: its length, and where each wave lies on its clock, which is `run.tick`.",
  params: NO_PARAMS,
  answer: ({ playback }) => (playback ? grant(copyOf(playback.timeline)) : noReplay()),
});

export const forkReplay = defineQuery({
  method: "replay.fork",
  summary: "In an opened replay: all that a new game needs to go on from this moment.",
  params: NO_PARAMS,
  role: "player",
  answer: (session) => (session.playback ? grant(copyOf(forkOf(session, session.playback))) : noReplay()),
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
  isTransport: true,
  check({ playback }, { tick, gradual }) {
    if (!playback) return noReplay();
    const course = playback.courseTo(tick);
    return course.ok ? { price: 0, playback, course: course.value, gradual } : course;
  },
  apply(_, { playback, course, gradual }) {
    playback.setOut(course);
    while (!gradual && playback.seekingTick !== null) playback.step();
  },
});
