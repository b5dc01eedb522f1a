import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { refuse } from "../common/result.ts";
import { drillWave, nextWave } from "../rules/wave-director.ts";
import { NO_HISTORY } from "../state/undo-history.ts";
import { ANY_PHASE, defineCommand, NO_PARAMS } from "./define-operation.ts";

export const startWave = defineCommand({
  method: "wave.start_next",
  summary:
    "Start the planned wave or, given a size or a rate, a drill, which is always practice. A pending retry is started as it was, whatever is given.",
  params: z.strictObject({
    waveSize: z.int().min(1).max(LIMITS.waveSize).optional().describe("Bodies in all."),
    spawnRate: z.int().min(1).max(LIMITS.spawnRate).optional().describe("Bodies a tick, at most."),
  }),
  phases: ["planning"],
  roleFor: ({ waveSize, spawnRate }, { drill }) =>
    drill || (waveSize ?? spawnRate) !== undefined ? "owner" : "player",
  check: ({ run }, request) => ({
    price: 0,
    drill: !run.retry && (request.waveSize ?? request.spawnRate) ? request : null,
  }),
  apply(session, { drill }) {
    if (drill) session.startDrill(drillWave(session.context, drill, session.maxLiveEnemies));
    else session.startWave(nextWave(session.context));
  },
});

export const abandonDrill = defineCommand({
  method: "wave.abandon_drill",
  summary:
    "Return the run to how it stood before the drill, during it or while its retry is pending. What was built or bought since stays, at its usual price.",
  params: NO_PARAMS,
  phases: ANY_PHASE,
  check: ({ run }) => (run.beforeDrill ? { price: 0 } : refuse("no_drill", "There is no drill to abandon.")),
  apply: (session) => session.abandonDrill(),
});

export const upgradeScouting = defineCommand({
  method: "scouting.upgrade",
  summary: "Buy the next level of scouting. What is seen cannot be unseen, so it clears the undo history.",
  params: NO_PARAMS,
  phases: ["planning"],
  check({ content, run }) {
    const price = content.economy.scoutingPrices[run.scoutingLevel];
    return price === undefined ? refuse("max_level", "Your scouts already tell you everything.") : { price };
  },
  apply(session) {
    session.run = { ...session.run, scoutingLevel: session.run.scoutingLevel + 1 };
    session.history = NO_HISTORY;
  },
});
