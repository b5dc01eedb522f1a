import { z } from "zod";
import { refuse } from "../common/result.ts";
import { seedSchema } from "../common/schemas.ts";
import { checkOmens } from "../rules/campaign.ts";
import type { Session } from "../session/session.ts";
import { contextFor, freshRun } from "../state/run.ts";
import { DEFAULT_DIFFICULTY, type RunSetup, runSetupSchema, seedOfDay } from "../state/run-setup.ts";
import { historyAfterStep, applyStep, type UndoDirection } from "../state/undo-history.ts";
import { noReplayRefusal } from "./check-command.ts";
import { ANY_PHASE, type Command, defineCommand, NO_PARAMS } from "./define-operation.ts";

function restart(session: Session, setup: RunSetup): void {
  session.replaceRun(contextFor(session, freshRun(session.content, setup)), 0);
}

export const startRun = defineCommand({
  method: "run.start",
  summary: "Begin a fresh run, at any time.",
  params: z.strictObject({
    seed: seedSchema.optional().describe("The current seed unless given."),
    day: z.iso
      .date('expected a date such as "2026-12-31"')
      .optional()
      .describe('In place of a seed: a date such as "2026-12-31", for the seed of that day.'),
    difficulty: runSetupSchema.shape.difficulty.optional().describe("`standard` unless given."),
    omens: runSetupSchema.shape.omens.optional().describe("Ids from `campaign.omens`; none unless given."),
  }),
  phases: ANY_PHASE,
  role: "owner",
  replacesRun: true,
  check({ content, run }, { seed, day, difficulty = DEFAULT_DIFFICULTY, omens = [] }) {
    if (day && seed !== undefined) return refuse("invalid_params", "Give a seed or a day, not both.");
    const checked = checkOmens(content, omens);
    if (!checked.ok) return checked;
    const setup = { seed: day ? seedOfDay(day) : (seed ?? run.seed), difficulty, omens: checked.value };
    return { price: 0, setup };
  },
  apply: (session, { setup }) => restart(session, setup),
});

export const regenerateMap = defineCommand({
  method: "map.regenerate",
  summary:
    "Make the battlefield of a new seed, and begin a fresh run on it, with the same difficulty and omens.",
  params: z.strictObject({ seed: seedSchema }),
  phases: ["planning"],
  role: "owner",
  replacesRun: true,
  check: ({ run: { difficulty, omens } }, { seed }) => ({ price: 0, setup: { seed, difficulty, omens } }),
  apply: (session, { setup }) => restart(session, setup),
});

export const setSpeed = defineCommand({
  method: "run.set_speed",
  summary: "Set how many ticks the server advances on each heartbeat; 0 pauses.",
  params: z.strictObject({ speed: z.literal([0, 1, 2, 4, 8, 16]) }),
  phases: ANY_PHASE,
  isPlaybackControl: true,
  check: (_, { speed }) => ({ price: 0, speed }),
  apply: (session, { speed }) => session.setSpeed(speed),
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
    if (!playback) return noReplayRefusal();
    const plan = playback.planSeek(tick);
    return plan.ok ? { price: 0, playback, plan: plan.value, gradual } : plan;
  },
  apply(_, { playback, plan, gradual }) {
    playback.beginSeek(plan);
    while (!gradual && playback.seekingTick !== null) playback.step();
  },
});

function historyCommand<Way extends UndoDirection>(
  way: Way,
  summary: string,
): Command<`plan.${Way}`, z.infer<typeof NO_PARAMS>> {
  return defineCommand({
    method: `plan.${way}`,
    summary,
    params: NO_PARAMS,
    phases: ["planning"],
    undoDirection: way,
    check({ history }) {
      const step = history[way].at(-1);
      if (!step) return refuse(`nothing_to_${way}`, `There is nothing to ${way}.`);
      return { price: step.from.energy - step.to.energy, onCredit: true, step };
    },
    apply(session, { step }) {
      session.history = historyAfterStep(session.history, way);
      session.setRun(applyStep(step, session.run));
    },
  });
}

export const undo = historyCommand(
  "undo",
  "Take back the last purchase or building step of this planning phase.",
);
export const redo = historyCommand("redo", "Take the last undone step again.");
