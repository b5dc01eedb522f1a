import { z } from "zod";
import { skippedReport } from "../replay/reports.ts";
import { type Command, defineQuery, LongWork, NO_PARAMS } from "../router/operation.ts";
import type { Query } from "../router/operation.ts";
import { identifier } from "../router/params.ts";
import { grant, refuse } from "../router/refusal.ts";
import { propose, type Request } from "../router/router.ts";
import { REVEALS } from "../snapshot/intel.ts";
import { copyOf, remember } from "../snapshot/sharing.ts";
import { rehearse } from "./rehearsal.ts";
import { traceRoutes } from "./routes.ts";
import type { RoutesView } from "./shape.ts";

export function waveRoutes(
  commands: readonly Command[],
): Query<"wave.routes", { plan?: Request }, RoutesView> {
  return defineQuery({
    method: "wave.routes",
    summary:
      "The horde's routes from the known arcs, and the wall cells that they go through. It needs scouting level 1.",
    params: z.strictObject({
      plan: z
        .strictObject({ method: identifier, params: z.unknown().optional() })
        .optional()
        .describe("A building command, as `{ method, params }`, to suppose carried out, affordable or not."),
    }),
    phases: ["planning"],
    answer(session, { plan }) {
      if (session.run.scoutingLevel < REVEALS.arcs)
        return refuse("needs_scouting", "Send scouts to learn where the horde will come from.");
      const run = plan ? propose(session, commands, plan) : grant(session.run);
      if (!run.ok) return run;
      const realm = { ...session.realm, run: run.value };
      const trace = (): RoutesView => traceRoutes(session.spareCore(realm.map), realm);
      if (plan) return grant(trace());
      // Everyone in a room asks this after each change.
      const { village, currentWave, retry, scoutingLevel } = realm.run;
      const inputs = [realm.map, village, currentWave, retry, scoutingLevel];
      return grant(copyOf(remember(session)("routes", inputs, trace)));
    },
  });
}

export const rehearseWave = defineQuery({
  method: "wave.rehearse",
  summary:
    "Play the planned wave, or the pending retry, on a copy with no orders given, and report on it. It needs full scouting.",
  params: NO_PARAMS,
  phases: ["planning"],
  role: "player",
  answer: ({ realm, spareCore }) =>
    realm.run.scoutingLevel < REVEALS.plan
      ? refuse("needs_scouting", "A rehearsal needs the whole plan of the wave. Send more scouts.")
      : grant(new LongWork((onProgress) => rehearse(spareCore(realm.map), realm, onProgress))),
});

export const waveReport = defineQuery({
  method: "wave.report",
  summary: "The report on the last wave that was won or lost.",
  params: NO_PARAMS,
  answer: (session) => {
    const { lastReport, playback } = session;
    if (lastReport) return grant(copyOf(lastReport));
    if (playback) return copyOf(skippedReport(session, playback));
    return refuse("no_report", "There is no report yet. The next wave that ends will have one.");
  },
});
