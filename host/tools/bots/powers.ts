/** Aims the heroes' powers, by the crowds, the leaders and the failing walls that show on the map. */
import { centerOf } from "../../common/geometry.ts";
import { maxBy, sumBy } from "../../common/statistics.ts";
import type { CharacterView, Point, Snapshot, WallPieceView } from "../../index.ts";
import { command, type CommandSequence, type GetHorde, type GetSnapshot } from "./bot.ts";
import { Crowds } from "./crowds.ts";
import { metersBetween, pointToward } from "./snapshot-queries.ts";

/** What one hero can see and reach. */
interface Sight {
  snapshot: Snapshot;
  crowds: Crowds;
  from: Point;
  radiusMeters: number;
  reaches: (spot: Point) => boolean;
}

/** A power that only kills waits for a crowd of this many, or else for this share of the horde, if that is fewer. */
const WORTHWHILE = { count: 600, share: 0.15, least: 25 };
/** A wall with less than this share of its hit points, or more than the rest in strain, is about to go. */
const FAILING = 0.4;
/** A wall is in a fight while this many goblins stand round it. */
const CONTESTED = { count: 6, meters: 4 };
/** Trouble this near the Endgate is a last stand. */
const LAST_STAND_METERS = 26;
/** The horn is kept for one, and draws the horde this far back from it. */
const DRAW_BACK_METERS = 12;
/** The long shot is kept for a line with this many chiefs in it. A boss, or a chief in a last stand, counts as this many. */
const CHIEFS_WORTH_A_SHOT = 3;
/** While many are marked, however far off, the line must also be worth this share of them. */
const SHARE_WORTH_A_SHOT = 0.15;

/** By hero. One that is not listed never uses its power. */
const AIMS: Record<string, (sight: Sight) => Point | undefined> = {
  mage: (sight) => charmedBoss(sight) ?? worthwhileCrowd(sight, sight.radiusMeters),
  archer(sight) {
    const { bosses, chiefs } = sight.snapshot;
    const hasLeaders = bosses.length + chiefs.length > 0;
    if (!hasLeaders) return worthwhileCrowd(sight, 3 * sight.radiusMeters);
    // Until he is close, his charms are left to the Mage.
    const boss = charmedBoss(sight);
    return boss && isLastStand(sight.snapshot, boss) ? boss : fileOfLeaders(sight);
  },
  healer: (sight) => contestedWall(sight, ({ breached }) => breached),
  guard: (sight) => contestedWall(sight, isFailing),
  main(sight) {
    const { objective } = sight.snapshot;
    const isNear = (spot: Point): boolean => isLastStand(sight.snapshot, spot);
    const trouble =
      objective.hp < objective.maxHp
        ? sight.crowds.thickest(CONTESTED.meters, isNear)
        : contestedWall(sight, (wall) => isNear(wall) && isFailing(wall));
    return trouble && pointToward(objective, trouble, metersBetween(objective, trouble) + DRAW_BACK_METERS);
  },
};

export function* usePowers(getSnapshot: GetSnapshot, getHorde: GetHorde): CommandSequence {
  const snapshot = getSnapshot();
  let crowds: Crowds | undefined;
  for (const hero of snapshot.characters) {
    const { characterId, unlocked, downed, power } = hero;
    if (!unlocked || downed || power?.readyInTicks !== 0) continue;
    crowds ??= new Crowds(getHorde(), snapshot.objective);
    const aim = AIMS[characterId]?.({
      snapshot,
      crowds,
      from: hero,
      radiusMeters: power.radiusMeters,
      reaches: reachOf(hero),
    });
    if (aim) yield command("character.power", { characterId, x: aim.x, y: aim.y });
  }
}

function isLastStand({ objective }: Snapshot, spot: Point): boolean {
  return metersBetween(spot, objective) < LAST_STAND_METERS;
}

function reachOf(hero: CharacterView): Sight["reaches"] {
  return (spot) => metersBetween(spot, hero) <= (hero.power?.rangeMeters ?? Infinity);
}

function worthwhileCrowd(
  { snapshot: { run }, crowds, reaches }: Sight,
  radiusMeters: number,
): Point | undefined {
  const crowd = crowds.thickest(radiusMeters, reaches);
  const { count, share, least } = WORTHWHILE;
  const wanted = Math.max(least, Math.min(count, share * run.activeEnemies));
  return crowd && crowd.count >= wanted ? crowd : undefined;
}

function charmedBoss({ snapshot, reaches }: Sight): Point | undefined {
  return snapshot.bosses.find((boss) => boss.charms?.holding && reaches(boss));
}

/** The leader to aim at so that a line runs through the most of them. */
function fileOfLeaders({ snapshot, from, radiusMeters, reaches }: Sight): Point | undefined {
  const { bosses, chiefs } = snapshot;
  const leaders = [
    ...bosses.map(({ x, y }) => ({ x, y, worth: CHIEFS_WORTH_A_SHOT })),
    ...chiefs.map(({ x, y }) => ({ x, y, worth: isLastStand(snapshot, { x, y }) ? CHIEFS_WORTH_A_SHOT : 1 })),
  ].filter(reaches);
  const isInLine = (aim: Point, it: Point): boolean =>
    metersBetween(it, pointToward(from, aim, metersBetween(from, it))) <= radiusMeters;
  const worthOf = (aim: Point): number => sumBy(leaders, (it) => (isInLine(aim, it) ? it.worth : 0));
  const best = maxBy(leaders, worthOf);
  const wanted = Math.max(CHIEFS_WORTH_A_SHOT, SHARE_WORTH_A_SHOT * chiefs.length);
  return best && worthOf(best) >= wanted ? best : undefined;
}

function isFailing({ hp, maxHp, strain }: WallPieceView): boolean {
  return hp <= FAILING * maxHp || strain > 1 - FAILING;
}

/** Of such wall as is in a fight and in reach, the cell nearest the Endgate. */
function contestedWall(
  { snapshot, crowds, reaches }: Sight,
  isWanted: (wall: WallPieceView) => boolean,
): Point | undefined {
  const cells = snapshot.wallPieces
    .filter(isWanted)
    .map(({ geometry }) => centerOf(geometry))
    .filter((cell) => reaches(cell) && crowds.countNear(cell, CONTESTED.meters) >= CONTESTED.count);
  return maxBy(cells, (cell) => -metersBetween(cell, snapshot.objective));
}
