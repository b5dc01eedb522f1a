// How the game sounds from where the player is looking.
import type { DensityFrame, Point, Snapshot } from "../../server/protocol/index.ts";
import { clamp } from "../common/geometry.ts";
import { strainedOf } from "../common/strain.ts";
import { type Viewport, visibleRect } from "../common/viewport.ts";

export type Mood = "planning" | "battle" | "boss";

export interface Placement {
  /** From -1, the left of the view, to 1. */
  pan: number;
  /** From 1, in the middle of the view, towards 0. */
  nearness: number;
}

/** Goblins, placed where most of their noise comes from. */
export interface Crowd extends Placement {
  count: number;
}

export interface Soundscape {
  mood: Mood;
  /** From 0 to 1. */
  danger: number;
  horde: Crowd;
  burning: Crowd;
  paused: boolean;
}

/** A horde of this size is as loud, and as dangerous, as any. */
const LARGEST_HORDE = 300_000;
/** However far the camera zooms in, what is this near is heard at half its power. */
const MIN_EARSHOT_METERS = 40;
/** A horde this far from the Endgate is half as threatening as one that is upon it. */
const THREAT_METERS = 50;
/** What each adds to the danger at its worst. */
const DANGER_WEIGHTS = { size: 0.55, threat: 0.3, peril: 0.4 };
const MAIN_HERO_DOWN_PERIL = 0.7;
const EVE_OF_TIDE_DANGER = 0.5;
const BLOCK_CELLS = 4;

/** From 0 to 1, by the logarithm of the count, as the ear hears it. */
export const hordeScale = (count: number): number =>
  Math.min(1, Math.log1p(count) / Math.log1p(LARGEST_HORDE));

const falloff = (east: number, south: number, halfAtMeters: number): number =>
  1 / (1 + (east * east + south * south) / (halfAtMeters * halfAtMeters));

export function placementOf({ x, y }: Point, view: Viewport): Placement {
  const halfWidth = view.width / view.zoom / 2;
  return {
    pan: clamp((x - view.x) / halfWidth, -1, 1),
    nearness: falloff(x - view.x, y - view.y, earshotOf(view)),
  };
}

function earshotOf(view: Viewport): number {
  const { width, height } = visibleRect(view);
  return Math.max(MIN_EARSHOT_METERS, width / 2, height / 2);
}

type Group = Point & { count: number };

function crowdOf(groups: readonly Group[], view: Viewport): Crowd {
  let [count, heard, pan] = [0, 0, 0];
  for (const group of groups) {
    const placement = placementOf(group, view);
    count += group.count;
    heard += group.count * placement.nearness;
    pan += group.count * placement.nearness * placement.pan;
  }
  return count === 0 ? { count, pan: 0, nearness: 0 } : { count, pan: pan / heard, nearness: heard / count };
}

/** The grid in square blocks, so that the work after this is bounded whatever the horde's size. */
function groupsOf({ counts, columns, rows, cellMeters }: DensityFrame): Group[] {
  const blockColumns = Math.ceil(columns / BLOCK_CELLS);
  const blocks: (Group | undefined)[] = new Array(blockColumns * Math.ceil(rows / BLOCK_CELLS));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const count = counts[row * columns + column];
      if (!count) continue;
      const at = Math.floor(row / BLOCK_CELLS) * blockColumns + Math.floor(column / BLOCK_CELLS);
      const block = (blocks[at] ??= { x: 0, y: 0, count: 0 });
      block.count += count;
      // A running mean, which leaves each block at its goblins' centre.
      block.x += (((column + 0.5) * cellMeters - block.x) * count) / block.count;
      block.y += (((row + 0.5) * cellMeters - block.y) * count) / block.count;
    }
  }
  return blocks.filter((block) => block !== undefined);
}

function battleDanger(game: Snapshot, groups: readonly Group[]): number {
  const { run, objective } = game;
  let [count, near] = [0, 0];
  for (const group of groups) {
    count += group.count;
    near += group.count * falloff(group.x - objective.x, group.y - objective.y, THREAT_METERS);
  }
  const peril = Math.max(
    strainedOf(game).at(-1)?.strain ?? 0,
    2 * (1 - objective.hp / objective.maxHp),
    run.mainDownedPenalty ? MAIN_HERO_DOWN_PERIL : 0,
  );
  return Math.min(
    1,
    DANGER_WEIGHTS.size * hordeScale(run.activeEnemies) +
      DANGER_WEIGHTS.threat * (count && near / count) +
      DANGER_WEIGHTS.peril * Math.min(1, peril),
  );
}

export function soundscapeOf(game: Snapshot, density: DensityFrame | null, view: Viewport): Soundscape {
  const { run, bosses, fires, nextTide } = game;
  const isFight = run.phase === "combat";
  const groups = isFight && density ? groupsOf(density) : [];
  const eveOfTide = nextTide?.wavesAway === 0 ? EVE_OF_TIDE_DANGER : 0;
  return {
    mood: !isFight ? "planning" : bosses.length > 0 ? "boss" : "battle",
    danger: isFight ? battleDanger(game, groups) : eveOfTide,
    // A cell's count stops at 255, so the grid says only where they are.
    horde: { ...crowdOf(groups, view), count: isFight ? run.activeEnemies : 0 },
    burning: crowdOf(fires, view),
    paused: run.speed === 0,
  };
}
