/** Decides each wave from the content, the seed and the wave's number, and from nothing that the player does. */
import { entryAt } from "../../content/lookup.ts";
import type { Tide } from "../../content/schemas/campaign.ts";
import {
  type ExactWave,
  MAX_USUAL_ARC_DEPTH_METERS,
  SIDES,
  type WaveScript,
} from "../../content/schemas/waves.ts";
import { clamp } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { pickWeighted, type Random, randomStream } from "../common/random.ts";
import { mean, sum } from "../common/statistics.ts";
import type { Cadence } from "../engine/specs.ts";
import { NO_ROUTE } from "../map/routes.ts";
import type { RunContext } from "../state/run.ts";
import type { Arc, Wave } from "../state/wave-schema.ts";
import { tribeOf } from "./campaign.ts";
import { compoundGrowth } from "./compound-growth.ts";
import { perimeterAfter } from "./land.ts";
import { SCOUTING_LEVEL_FOR } from "./scouting-levels.ts";
import { arcRect, enlargeArcs, openTiles } from "./spawn-arcs.ts";
import { exactWaveAt, pickScript, tideAt, waveStream } from "./wave-schedule.ts";
import { ordinarySize, rewardOf, tideSize } from "./wave-scale.ts";

export interface DrillRequest {
  waveSize?: number;
  spawnRate?: number;
}

type Shares = readonly { template: string; weight: number }[];

/** What a Tide leaves outside a small pool enters as fast as there is room. */
const TIDE_CADENCE = { bodies: LIMITS.spawnRate, everyTicks: 1 };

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
  const { content, run } = context;
  const random = waveStream(run.seed, run.currentWave);
  const exact = exactWaveAt(content, run.currentWave);
  if (exact) return exactWave(context, exact, random);
  const tide = tideAt(content, run.currentWave);
  if (tide) return tideWave(context, tide, random);
  return scriptedWave(context, pickScript(content, run.seed, run.currentWave, random), random);
}

function scriptedWave(
  context: RunContext,
  script: Omit<WaveScript, "fromWave" | "weight">,
  random: Random,
): Wave {
  const size = ordinarySize(context, script.sizePercent);
  return {
    ...commonFacts(context, script, random),
    mix: apportion(sharesOf(context, script.mix), size),
    cadence: cadenceOf(script, size),
    arcs: (script.shortApproach ? shortApproach : drawArcs)(context, script.arcs, random),
  };
}

function tideWave(context: RunContext, tide: Tide, random: Random): Wave {
  const { boss = null, campMeters, cohorts, formations } = tide;
  const shares = sharesOf(context, tide.mix).filter(({ template }) => template !== boss);
  const leaders = boss === null ? [] : [{ templateId: boss, count: 1 }];
  return {
    ...commonFacts(context, tide, random),
    mix: [...leaders, ...apportion(shares, tideSize(context) - leaders.length)],
    cadence: TIDE_CADENCE,
    arcs: drawArcs(
      context,
      pickWeighted(random, formations, () => 1),
      random,
    ),
    tide: { boss, campMeters, ...(cohorts && { cohorts }) },
  };
}

function exactWave(context: RunContext, exact: ExactWave, random: Random): Wave {
  const mix = exact.mix.map(({ template, count }) => ({ templateId: template, count }));
  return {
    ...commonFacts(context, exact, random),
    mix,
    cadence: cadenceOf(exact, waveSizeOf({ mix })),
    arcs: exact.arcs.map(({ side, fromPercent, toPercent }) => ({
      side,
      from: fromPercent / 100,
      to: toPercent / 100,
      depthMeters: arcDepth(context),
    })),
  };
}

function commonFacts(
  context: RunContext,
  { id, targetPolicy, rewardPercent }: Pick<WaveScript, "id" | "targetPolicy" | "rewardPercent">,
  random: Random,
): Omit<Wave, "mix" | "cadence" | "arcs"> {
  return {
    scriptId: id,
    targetPolicy,
    reward: rewardOf(context, rewardPercent),
    streamSeed: Math.floor(random() * LIMITS.seed),
    practice: false,
    tide: null,
  };
}

/**
 * Practice at exactly this size and rate, with room for as many as the pool can hold. It is modelled on the planned
 * wave only for a player who knows all of that already. It has no boss and no camps.
 */
export function drillWave(
  context: RunContext,
  { waveSize, spawnRate }: DrillRequest,
  poolSize: number,
): Wave {
  const isKnown = context.run.scoutingLevel >= SCOUTING_LEVEL_FOR.plan;
  const model = isKnown ? plannedWave(context) : standardDrill(context);
  const size = waveSize ?? waveSizeOf(model);
  const cadence = spawnRate === undefined ? model.cadence : { bodies: spawnRate, everyTicks: 1 };
  const ranks = model.mix.filter(
    ({ templateId }) => templateId !== model.tide?.boss || model.mix.length === 1,
  );
  return {
    ...model,
    mix: apportion(
      ranks.map(({ templateId, count }) => ({ template: templateId, weight: count })),
      size,
    ),
    cadence,
    arcs: enlargeArcs(context, model.arcs, Math.min(size, poolSize), bodiesPerTick(cadence)),
    practice: true,
    tide: null,
  };
}

/** It has a random stream of its own, and nothing in it depends on which wave is planned. */
function standardDrill(context: RunContext): Wave {
  const { content, run } = context;
  const { drill, scripts, exactWaves = [] } = content.waves;
  const first = entryAt(scripts, 0);
  // A lost drill's advance may outlast it, and must then be within the reward of whatever wave comes.
  const rewards = [...scripts, ...exactWaves, ...(content.campaign?.tides ?? [])].map(
    (it) => it.rewardPercent,
  );
  return scriptedWave(
    context,
    {
      ...(drill ?? {
        ...first,
        mix: first.mix.map((entry) => ({ ...entry, fromWave: entry.fromWave - first.fromWave + 1 })),
      }),
      sizePercent: 100,
      rewardPercent: Math.min(100, ...rewards),
      shortApproach: false,
    },
    randomStream(run.seed, `drill ${run.currentWave}`),
  );
}

function cadenceOf(
  { spawnTicks, pulseTicks }: Pick<WaveScript, "spawnTicks" | "pulseTicks">,
  size: number,
): Cadence {
  const pulses = Math.ceil(spawnTicks / pulseTicks);
  // A small wave leaves longer gaps between groups, so that it still takes its time.
  const everyTicks = pulseTicks * Math.max(1, Math.floor(pulses / size));
  return { bodies: Math.min(Math.ceil(size / pulses), LIMITS.spawnRate * everyTicks), everyTicks };
}

function sharesOf(context: RunContext, mix: WaveScript["mix"]): Shares {
  const favors = tribeOf(context)?.favors ?? [];
  return mix
    .filter(({ fromWave }) => fromWave <= context.run.currentWave)
    .map(({ template, weight }) => {
      const favor = favors.find((it) => it.template === template);
      return { template, weight: favor ? (weight * favor.weightPercent) / 100 : weight };
    });
}

/** Splits `size` by weight, exactly. Each entry gets one body first, if there are enough. */
function apportion(shares: Shares, size: number): Wave["mix"] {
  const each = size >= shares.length ? 1 : 0;
  let bodiesLeft = size - each * shares.length;
  const mix = shares.map(({ template, weight }, index) => {
    const share = Math.round((bodiesLeft * weight) / sum(shares.slice(index).map((it) => it.weight)));
    bodiesLeft -= share;
    return { templateId: template, count: each + share };
  });
  return mix.filter(({ count }) => count > 0);
}

/** It follows the wave's number and not its size, which the arcs would otherwise give away. */
function arcDepth({ content: { waves }, run }: RunContext): number {
  const { arcDepthMeters, arcDepthGrowth = 1 } = waves;
  return compoundGrowth(arcDepthMeters, arcDepthGrowth, run.currentWave - 1, MAX_USUAL_ARC_DEPTH_METERS);
}

function drawArcs(context: RunContext, arcs: WaveScript["arcs"], random: Random): Arc[] {
  const facing = Math.floor(random() * SIDES.length);
  return arcs.map(({ turn, widthPercent }) => {
    const width = widthPercent / 100;
    const from = random() * (1 - width);
    const side = entryAt(SIDES, (facing + turn) % SIDES.length);
    return { side, from, to: clamp(from + width, 0, 1), depthMeters: arcDepth(context) };
  });
}

/** Judged on the first perimeter, so that buying land does not move a scouted wave to another side. */
function shortApproach(context: RunContext, scripted: WaveScript["arcs"], random: Random): Arc[] {
  const { content, map } = context;
  const perimeter = perimeterAfter(content, 0);
  const approaches = Array.from({ length: APPROACHES_TRIED }, () => {
    const arcs = drawArcs(context, scripted, random);
    const costs = openTiles(map, arcRect(perimeter, entryAt(arcs, 0))).map((tile) =>
      entryAt(map.routes.cost, tile),
    );
    return { arcs, meanCost: costs.length > 0 ? mean(costs) : NO_ROUTE };
  });
  return approaches.reduce((best, other) => (other.meanCost < best.meanCost ? other : best)).arcs;
}
