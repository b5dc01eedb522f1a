/** Decides each wave from the content, the seed and the wave's number, and from nothing that the player does. */
import type { Content } from "../../content/files.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import type { WaveScript } from "../../content/schemas/waves.ts";
import { clamp } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { pickWeighted, type Random, randomStream } from "../common/random.ts";
import { mean } from "../common/statistics.ts";
import type { Cadence } from "../engine/specs.ts";
import { NO_ROUTE } from "../map/routes.ts";
import type { RunContext } from "../state/run.ts";
import { type Arc, SIDES, type Wave } from "../state/wave-schema.ts";
import { compoundGrowth, ENERGY_CEILING } from "./compound-growth.ts";
import { perimeterAfter } from "./land.ts";
import { arcRect, enlargeArcs, openTiles } from "./spawn-arcs.ts";

export interface DrillRequest {
  waveSize?: number;
  spawnRate?: number;
}

/** A short approach is the best of this many. */
const APPROACHES_TRIED = 24;

export function waveSizeOf({ mix }: Pick<Wave, "mix">): number {
  return mix.reduce((sum, { count }) => sum + count, 0);
}

export function bodiesPerTick({ bodies, everyTicks }: Cadence): number {
  return bodies / everyTicks;
}

/** What `wave.start_next` would start if given nothing. */
export function nextWave(context: RunContext): Wave {
  return context.run.retry ?? plannedWave(context);
}

function plannedWave(context: RunContext): Wave {
  const { waves, economy } = context.content;
  const { seed, currentWave } = context.run;
  const random = randomStream(seed, `wave ${currentWave}`);
  const script = pickScript(context.content, currentWave, random);
  const steps = currentWave - 1;
  const size = Math.max(
    1,
    compoundGrowth((waves.firstSize * script.sizePercent) / 100, waves.sizeGrowth, steps, LIMITS.waveSize),
  );
  const pulses = Math.ceil(script.spawnTicks / script.pulseTicks);
  // A small wave leaves longer gaps between groups, so that it still takes its time.
  const everyTicks = script.pulseTicks * Math.max(1, Math.floor(pulses / size));
  return {
    scriptId: script.id,
    targetPolicy: script.targetPolicy,
    mix: apportion(script, currentWave, size),
    cadence: { bodies: Math.min(Math.ceil(size / pulses), LIMITS.spawnRate * everyTicks), everyTicks },
    reward: compoundGrowth(
      (economy.firstReward * script.rewardPercent) / 100,
      economy.rewardGrowth,
      steps,
      ENERGY_CEILING,
    ),
    streamSeed: Math.floor(random() * LIMITS.seed),
    arcs: script.shortApproach
      ? shortApproach(context, script, random)
      : drawArcs(context.content, script, random),
    practice: false,
    tide: null,
  };
}

/** The planned encounter at exactly this size and rate, with room for as many as the pool can hold. */
export function drillWave(
  context: RunContext,
  { waveSize, spawnRate }: DrillRequest,
  poolSize: number,
): Wave {
  const plan = plannedWave(context);
  const size = waveSize ?? waveSizeOf(plan);
  const cadence = spawnRate === undefined ? plan.cadence : { bodies: spawnRate, everyTicks: 1 };
  return {
    ...plan,
    mix: apportion(byId(context.content.waves.scripts, plan.scriptId), context.run.currentWave, size),
    cadence,
    arcs: enlargeArcs(context, plan.arcs, Math.min(size, poolSize), bodiesPerTick(cadence)),
    practice: size < waveSizeOf(plan) || bodiesPerTick(cadence) < bodiesPerTick(plan.cadence),
  };
}

function pickScript({ waves }: Content, wave: number, random: Random): WaveScript {
  const possible = waves.scripts.filter(
    ({ fromWave, untilWave = Infinity, everyWaves = 1 }) =>
      wave >= fromWave && wave <= untilWave && (wave - fromWave) % everyWaves === 0,
  );
  const debuts = possible.filter(({ fromWave }) => fromWave === wave);
  const due = possible.filter(({ everyWaves }) => everyWaves);
  return pickWeighted(
    random,
    [debuts, due].find((scripts) => scripts.length > 0) ?? possible,
    ({ weight }) => weight,
  );
}

/** Splits `size` by weight, exactly. Each entry gets one body first, if there are enough. */
function apportion(script: WaveScript, wave: number, size: number): Wave["mix"] {
  const entries = script.mix.filter(({ fromWave }) => fromWave <= wave);
  const each = size >= entries.length ? 1 : 0;
  let bodiesLeft = size - each * entries.length;
  const mix = entries.map(({ template, weight }, index) => {
    const weightLeft = entries.slice(index).reduce((sum, entry) => sum + entry.weight, 0);
    const share = Math.round((bodiesLeft * weight) / weightLeft);
    bodiesLeft -= share;
    return { templateId: template, count: each + share };
  });
  return mix.filter(({ count }) => count > 0);
}

function drawArcs({ waves }: Content, script: WaveScript, random: Random): Arc[] {
  const facing = Math.floor(random() * SIDES.length);
  return script.arcs.map(({ turn, widthPercent }) => {
    const width = widthPercent / 100;
    const from = random() * (1 - width);
    const side = entryAt(SIDES, (facing + turn) % SIDES.length);
    return { side, from, to: clamp(from + width, 0, 1), depthMeters: waves.arcDepthMeters };
  });
}

/** Judged on the first perimeter, so that buying land does not move a scouted wave to another side. */
function shortApproach({ content, map }: RunContext, script: WaveScript, random: Random): Arc[] {
  const perimeter = perimeterAfter(content, 0);
  const approaches = Array.from({ length: APPROACHES_TRIED }, () => {
    const arcs = drawArcs(content, script, random);
    const costs = openTiles(map, arcRect(perimeter, entryAt(arcs, 0))).map((tile) =>
      entryAt(map.routes.cost, tile),
    );
    return { arcs, meanCost: costs.length > 0 ? mean(costs) : NO_ROUTE };
  });
  return approaches.reduce((best, other) => (other.meanCost < best.meanCost ? other : best)).arcs;
}
