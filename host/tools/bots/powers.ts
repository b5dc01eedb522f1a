/** Aims the heroes' powers, by the blows and the broken walls that show on the map. */
import { centerOf } from "../../common/geometry.ts";
import { maxBy } from "../../common/statistics.ts";
import type { Point, Snapshot } from "../../index.ts";
import { command, type CommandSequence, type GetSnapshot } from "./bot.ts";
import { blowsIn, metersBetween, pointToward } from "./snapshot-queries.ts";

type Aim = (snapshot: Snapshot, blows: readonly Point[], radiusMeters: number) => Point | undefined;

/** Blows this near each other are one fight. */
const FIGHT_METERS = 8;
/** A fight of fewer blows is not worth a power that only kills. */
const WORTHWHILE_BLOWS = 6;
/** A wall with less than this share of its hit points, or more than this strain, is about to go. */
const FAILING = 0.4;
/** The horn is kept for trouble this near the Endgate. */
const LAST_STAND_METERS = 20;

/** By hero. One that is not listed never uses its power. */
const AIMS: Record<string, Aim> = {
  mage: (snapshot, blows, radiusMeters) => behind(snapshot, thickest(blows), radiusMeters / 2),
  archer: (_, blows) => thickest(blows),
  healer: (snapshot, blows) => contestedWall(snapshot, blows, 0),
  guard: (snapshot, blows) => contestedWall(snapshot, blows, FAILING),
  main(snapshot, blows, radiusMeters) {
    const { objective, areas } = snapshot;
    const near = blows.filter((it) => metersBetween(it, objective) < LAST_STAND_METERS);
    const held = areas.some(({ kind }) => kind === "barrier");
    const trouble = objective.hp < objective.maxHp ? thickest(near) : undefined;
    return behind(
      snapshot,
      trouble ?? (held ? undefined : contestedWall(snapshot, near, FAILING)),
      radiusMeters / 2,
    );
  },
};

export function* usePowers(getSnapshot: GetSnapshot): CommandSequence {
  for (const { characterId, unlocked, downed, power, x, y } of getSnapshot().characters) {
    if (!unlocked || downed || power?.readyInTicks !== 0) continue;
    const snapshot = getSnapshot();
    const blows = blowsIn(snapshot).filter(
      (it) => metersBetween(it, { x, y }) <= (power.rangeMeters ?? Infinity),
    );
    const aim = AIMS[characterId]?.(snapshot, blows, power.radiusMeters);
    if (aim) yield command("character.power", { characterId, x: aim.x, y: aim.y });
  }
}

function countNear(blows: readonly Point[], spot: Point): number {
  return blows.filter((it) => metersBetween(it, spot) < FIGHT_METERS).length;
}

function thickest(blows: readonly Point[]): Point | undefined {
  const spot = maxBy(blows, (it) => countNear(blows, it));
  return spot && countNear(blows, spot) >= WORTHWHILE_BLOWS ? spot : undefined;
}

/** Farther from the Endgate, where the rest of the pile stands. */
function behind({ objective }: Snapshot, spot: Point | undefined, meters: number): Point | undefined {
  return spot && pointToward(objective, spot, metersBetween(objective, spot) + meters);
}

/** Of the wall in a fight that has at most this share of its strength left, the cell nearest the Endgate. */
function contestedWall(
  { wallPieces, objective }: Snapshot,
  blows: readonly Point[],
  share: number,
): Point | undefined {
  const cells = wallPieces
    .filter(({ hp, maxHp, strain }) => hp <= share * maxHp || strain > 1 - share)
    .map(({ geometry }) => centerOf(geometry))
    .filter((cell) => countNear(blows, cell) > 0);
  return maxBy(cells, (cell) => -metersBetween(cell, objective));
}
