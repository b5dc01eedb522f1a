/** The one way by which facts of a coming wave reach a player. Each field is built up from what the level allows. */
import { entryAt, byId } from "../../content/lookup.ts";
import { namedWaves } from "../../content/wave-checks.ts";
import { LIMITS } from "../common/limits.ts";
import { memoFor } from "../common/memo.ts";
import { campsOf } from "../rules/camps.ts";
import { payout } from "../rules/payout.ts";
import { SCOUTING_LEVEL_FOR } from "../rules/scouting-levels.ts";
import { spawnArcs } from "../rules/spawn-arcs.ts";
import { waveSizeOf } from "../rules/wave-director.ts";
import type { RunContext } from "../state/run.ts";
import type { Side, Wave } from "../state/wave-schema.ts";
import type { CampfireView, RetryView, WaveIntelView, WavePlanView } from "./wave-types.ts";

/** Counts are told as the span between two of these, times a power of ten. */
const COUNT_STEPS = [1, 2, 3, 5, 7];

export function waveIntel(context: RunContext, wave: Wave): WaveIntelView {
  const { content, run } = context;
  const size = waveSizeOf(wave);
  const bands = content.waves.sizeBands;
  const band = bands.findLastIndex(({ from }) => from <= size);
  const pressureFrom = (side: Side): WaveIntelView["pressure"][Side] => {
    if (!wave.arcs.some((arc) => arc.side === side)) return "none";
    return wave.arcs.length > 2 ? "light" : "heavy";
  };
  const knowsTemplates = run.scoutingLevel >= SCOUTING_LEVEL_FOR.templates;
  // In catalog order, since the order of a mix would name its script.
  const templates = content.goblins.templates
    .map(({ id }) => id)
    .filter((id) => wave.mix.some((it) => it.templateId === id));
  const sizeBand = {
    name: entryAt(bands, band).name,
    min: entryAt(bands, band).from,
    max: (bands[band + 1]?.from ?? LIMITS.waveSize + 1) - 1,
  };
  // Camps fill in an order that ignores the size, so these are the ones that the least known size would need.
  const leastSizes = [0, sizeBand.min, countRange(size).min, size];
  const leastKnownSize = Math.max(...leastSizes.slice(0, run.scoutingLevel + 1));
  return {
    pressure: {
      north: pressureFrom("north"),
      east: pressureFrom("east"),
      south: pressureFrom("south"),
      west: pressureFrom("west"),
    },
    sizeBand,
    knownSpawnArcs: run.scoutingLevel >= SCOUTING_LEVEL_FOR.arcs ? spawnArcs(context, wave.arcs) : [],
    templates: knowsTemplates ? templates : null,
    countRange: knowsTemplates ? countRange(size) : null,
    isTide: wave.tide !== null,
    campfires: campfires(context, wave, leastKnownSize),
  };
}

/** Laying out a large Tide is too slow to repeat after every purchase. */
function campfires(context: RunContext, wave: Wave, bodies: number): CampfireView[] {
  const inputs = [JSON.stringify(wave), bodies, context.content, context.run.village.zones.length];
  return memoFor(context.map)("campfires", inputs, () =>
    campsOf(context, wave, bodies).map(({ x, y, radiusMeters }) => ({ x, y, radiusMeters })),
  );
}

function countRange(size: number): { min: number; max: number } {
  let min = 0;
  for (let power = 10; ; power *= 10) {
    for (const step of COUNT_STEPS) {
      if (size < step * power) return { min: Math.max(1, min), max: step * power };
      min = step * power;
    }
  }
}

export function wavePlan(context: RunContext, hidden: Wave): WavePlanView {
  const { content, run } = context;
  const wave = run.scoutingLevel >= SCOUTING_LEVEL_FOR.plan ? hidden : null;
  const script = wave && byId(namedWaves(content), wave.scriptId);
  return {
    scriptId: wave && wave.scriptId,
    name: script && script.name,
    description: script && script.description,
    enemyCount: wave && waveSizeOf(wave),
    targetPolicy: wave && wave.targetPolicy,
    targetPolicyDescription: wave && byId(content.waves.targetPolicies, wave.targetPolicy).description,
    rewards: wave && { energy: wave.reward },
    payout: wave && payout(context, wave),
    cadence: wave && { ...wave.cadence },
    mix: wave && wave.mix.map(({ templateId, count }) => ({ templateId, count })),
  };
}

export function retryView(context: RunContext): RetryView | null {
  const { retry, status } = context.run;
  if (!retry || status === "wave_active") return null;
  const { scriptId, enemyCount, cadence } = wavePlan(context, retry);
  return { scriptId, enemyCount, cadence };
}
