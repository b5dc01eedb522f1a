/** A baseline is what `drill --json` printed on an earlier day, or for an earlier commit. */
import { z } from "zod";
import { exceededJsonLimit } from "../../../host/common/json-limits.ts";
import { maxBy } from "../../../host/common/statistics.ts";
import { UserError } from "../../common/user-error.ts";
import { MAX_RUNS } from "./runs.ts";
import {
  differences,
  type DrillSettings,
  settingsKey,
  siegeSettingsSchema,
  waveSettingsSchema,
} from "./settings.ts";

const words = z.string().max(500);
const measured = {
  hash: words,
  cpuShare: z.number(),
  samples: z
    .array(z.object({ meanMs: z.number().positive() }))
    .min(1)
    .max(MAX_RUNS),
  machines: z
    .array(z.object({ processor: words, cores: z.int(), system: words, runtime: words }))
    .min(1)
    .max(MAX_RUNS),
};
const drillSchema = z.union([siegeSettingsSchema.extend(measured), waveSettingsSchema.extend(measured)]);

/** One drill of a baseline. */
export type Baseline = z.infer<typeof drillSchema>;

function parseDrills(text: string, refuse: (cause: string) => never): Baseline[] {
  if (text.trim() === "") refuse("it is empty");
  const exceeded = exceededJsonLimit(text);
  if (exceeded) refuse(`it ${exceeded}`);
  let document: { runs?: unknown } | null = null;
  try {
    document = JSON.parse(text);
  } catch {
    refuse("it is not JSON");
  }
  const drills: unknown[] =
    Array.isArray(document?.runs) && document.runs.length > 0 ? document.runs : [document];
  return drills.map(
    (drill) =>
      drillSchema.safeParse(drill).data ??
      refuse(
        Object(drill).tickMs && !Object(drill).samples
          ? "it is from a release that kept no samples"
          : "it is not a drill's result",
      ),
  );
}

/** For each drill, the one in the file that did the same work. It refuses if any has none. */
export function matchBaselines(path: string, text: string, drills: readonly DrillSettings[]): Baseline[] {
  const refuse = (cause: string): never => {
    throw new UserError(
      `Cannot use ${path} as the baseline: ${cause}. Record one by running this drill with --json.`,
    );
  };
  const recorded = parseDrills(text, refuse);
  const byKey = new Map(recorded.map((baseline) => [settingsKey(baseline), baseline]));
  return drills.map((drill) => {
    const match = byKey.get(settingsKey(drill));
    if (match) return match;
    const nearest =
      maxBy(
        recorded.map((it) => differences(it, drill)),
        ({ length }) => -length,
      ) ?? [];
    const side = (index: 0 | 1): string => nearest.map((pair) => pair[index]).join(" and ");
    return refuse(`it has ${side(0)} where this drill has ${side(1)}`);
  });
}
