import { z } from "zod";
import { rehearse } from "../battle/rehearsal.ts";
import type { RoutesView } from "../battle/report-types.ts";
import { defineQuery, SlowAnswer, NO_PARAMS } from "../commands/define-operation.ts";
import { runAfterCommand } from "../commands/preview.ts";
import { memoFor } from "../common/memo.ts";
import { deepCopy } from "../common/plain-data.ts";
import { refuse, succeed } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import { SCOUTING_LEVEL_FOR } from "../rules/scouting-levels.ts";
import { skippedReport } from "../session/skipped-wave-report.ts";
import { traceRoutes } from "../views/routes.ts";

export const waveRoutes = defineQuery({
  method: "wave.routes",
  summary:
    "The horde's routes from the known arcs, and the wall cells that they go through. It needs scouting level 1.",
  params: z.strictObject({
    plan: z
      .strictObject({ method: idSchema, params: z.unknown().optional() })
      .optional()
      .describe("A building command, as `{ method, params }`, to suppose carried out, affordable or not."),
  }),
  phases: ["planning"],
  roleFor: ({ plan }) => (plan === undefined ? "spectator" : "player"),
  answer(session, { plan }) {
    if (session.run.scoutingLevel < SCOUTING_LEVEL_FOR.arcs)
      return refuse("needs_scouting", "Send scouts to learn where the horde will come from.");
    const run = plan ? runAfterCommand(session, plan) : succeed(session.run);
    if (!run.ok) return run;
    const context = { ...session.context, run: run.value };
    const trace = (): RoutesView => traceRoutes(session.spareCore(context.map), context);
    if (plan) return succeed(trace());
    // Everyone in a room asks this after each change.
    const { village, currentWave, retry, scoutingLevel } = context.run;
    const inputs = [context.map, village, currentWave, retry, scoutingLevel];
    return succeed(deepCopy(memoFor(session)("routes", inputs, trace)));
  },
});

export const rehearseWave = defineQuery({
  method: "wave.rehearse",
  summary:
    "Play the planned wave, or the pending retry, on a copy with no orders given, and report on it. It needs full scouting.",
  params: NO_PARAMS,
  phases: ["planning"],
  role: "player",
  answer: ({ context, spareCore }) =>
    context.run.scoutingLevel < SCOUTING_LEVEL_FOR.plan
      ? refuse("needs_scouting", "A rehearsal needs the whole plan of the wave. Send more scouts.")
      : succeed(new SlowAnswer((onProgress) => rehearse(spareCore(context.map), context, onProgress))),
});

export const waveReport = defineQuery({
  method: "wave.report",
  summary: "The report on the last wave that was won or lost.",
  params: NO_PARAMS,
  answer: (session) => {
    const { lastReport, playback } = session;
    if (lastReport) return succeed(deepCopy(lastReport));
    if (playback) return deepCopy(skippedReport(session, playback));
    return refuse("no_report", "There is no report yet. The next wave that ends will have one.");
  },
});
