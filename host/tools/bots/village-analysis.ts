/** Where a tower or a building does most good. */
import { centerOf, clamp, contains } from "../../common/geometry.ts";
import { memoFor } from "../../common/memo.ts";
import { maxBy, sumBy } from "../../common/statistics.ts";
import type { BuildingView, Point, SlotView, Snapshot, WallPieceView, ZoneView } from "../../index.ts";
import { attackOrigins, cellKey, metersBetween, pointToward, spentOn } from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";
import { innerWallRect, keepRect, middleWalls, outerWall, squareAround, walledZones } from "./walls.ts";

/** Towers stand on every so many cells of an outer wall, and of the inner wall. */
const OUTER_SPACING = 4;
const INNER_SPACING = 2;
const TOWER_RINGS = 3;
/** Towers this near each other cover the same ground. */
const COVER_METERS = 24;
/** The danger is 1 on a straight march to the Endgate, and falls to 0 this far from every one. */
const APPROACH_METERS = 48;
/** What a spot is worth for later waves, against 1 for lying in the way of this one. */
const LATER_WAVES = 0.3;
/** The energy spent on towers at which a spot is half as much in need of more. */
const HALF_NEED_ENERGY = 150;
const GOOD_GROUND = ["high_ground", "ley_line"];
const GOOD_GROUND_BONUS = 0.25;

type Weapon = Point & { spent: number; isTower: boolean };

interface Walls {
  /** The zones inside the outer wall. */
  enclosure: ZoneView[];
  inner: WallPieceView[];
  middle: WallPieceView[][];
  /** Of the largest enclosure. */
  outer: WallPieceView[];
  /** Of every enclosure so far. Each joins the one before it, so they are one run. */
  allOuter: WallPieceView[];
}

function readWalls(snapshot: Snapshot, strategy: Strategy): Walls {
  const { wallPieces } = snapshot;
  const [inner, keep] = [innerWallRect(snapshot, strategy), keepRect(snapshot, strategy)];
  const enclosure = walledZones(snapshot, strategy);
  return {
    enclosure,
    inner: wallPieces.filter((it) => contains(inner, it)),
    middle: middleWalls(snapshot, strategy),
    outer: outerWall(snapshot, enclosure),
    allOuter: wallPieces.filter((it) => !contains(keep, it)),
  };
}

/** One reading of the village, for one decision. */
export class VillageAnalysis {
  readonly walls: Walls;
  readonly #origins: Point[];
  /** Towers and mortars. */
  readonly #weapons: Weapon[];
  readonly #towers: Weapon[];

  constructor(
    readonly snapshot: Snapshot,
    readonly strategy: Strategy,
  ) {
    this.walls = memoFor(snapshot.wallPieces)("walls", [strategy], () => readWalls(snapshot, strategy));
    this.#origins = attackOrigins(snapshot);
    this.#weapons = snapshot.buildings
      .filter(({ domain, kind }) => domain === "wall_tower" || kind === "mortar")
      .map((it) => ({ ...centerOf(it), spent: spentOn(snapshot, it), isTower: it.domain === "wall_tower" }));
    this.#towers = this.#weapons.filter(({ isTower }) => isTower);
  }

  /** The energy that has gone into towers and mortars. */
  get spentOnWeapons(): number {
    return sumBy(this.#weapons, ({ spent }) => spent);
  }

  /** How likely the horde is to pass here. On a retry nothing but this wave matters. */
  danger(spot: Point): number {
    const { objective, run } = this.snapshot;
    const metersOut = metersBetween(objective, spot);
    const passing = this.#origins.map((origin) => pointToward(objective, origin, metersOut));
    const missMeters = Math.min(...passing.map((point) => metersBetween(spot, point)));
    return (run.retry ? 0 : LATER_WAVES) + clamp(1 - missMeters / APPROACH_METERS, 0, 1);
  }

  /** The wall cell that most needs another tower, or a better one. */
  towerSpot(): Point | undefined {
    const onInnerWall = this.#innerWallNeedsTowers();
    const taken = new Set(this.snapshot.buildings.map(cellKey));
    const free = (wall: readonly WallPieceView[], spacing: number): Point[] =>
      wall.filter((it) => it.kind === "wall" && (it.x + it.y) % spacing === 0 && !taken.has(cellKey(it)));
    const { inner, middle, outer } = this.walls;
    // A thick wall has its towers packed on its innermost rings.
    const core = squareAround(this.snapshot, this.strategy.innerWallMeters + TOWER_RINGS - 1);
    const innermost = inner.filter((it) => contains(core, it));
    const spaced = onInnerWall
      ? free([...innermost, ...middle.flat()], INNER_SPACING)
      : free(outer, OUTER_SPACING);
    return maxBy(spaced.length > 0 ? spaced : free(innermost, 1), (spot) => this.towerScore(spot));
  }

  towerScore(spot: Point): number {
    const nearness = (tower: Point): number => Math.max(0, 1 - metersBetween(tower, spot) / COVER_METERS);
    const cover = sumBy(this.#towers, (tower) => tower.spent * nearness(tower));
    return (this.danger(spot) * this.#terrain(spot)) / (HALF_NEED_ENERGY + cover);
  }

  /** The free slots of the kind's class that are behind the outer wall; all of them while there is none. */
  freeSlots({ slotClass }: { slotClass: string | null }): SlotView[] {
    const free = this.snapshot.slots.filter((slot) => slot.state === "free" && slot.slotClass === slotClass);
    return free.filter((slot) => this.walls.enclosure.length === 0 || this.#zoneAt(slot));
  }

  /** How well a building of this kind and reach would serve from a spot. `itself` is one that may move there. */
  buildingScore(kind: string, reachMeters: number, spot: Point, itself?: BuildingView): number {
    const { objective, buildings } = this.snapshot;
    const metersOut = metersBetween(objective, spot);
    if (kind === "generator") return -metersOut;
    if (kind === "mortar") return (this.#terrain(spot) * (1 + this.danger(spot))) / (reachMeters + metersOut);

    // Auras of one kind do not add up, so only what no other covers counts.
    const others = buildings.filter((it) => it.kind === kind && it !== itself);
    const served = this.#weapons.filter(
      (weapon) =>
        (weapon.isTower || kind === "forge") &&
        metersBetween(weapon, spot) <= reachMeters &&
        others.every((it) => metersBetween(weapon, centerOf(it)) > it.rangeMeters),
    );
    return sumBy(served, (weapon) => weapon.spent * (weapon.isTower ? this.danger(weapon) : 1));
  }

  #zoneAt(spot: Point): ZoneView | undefined {
    return this.walls.enclosure.find((zone) => contains(zone, spot));
  }

  #innerWallNeedsTowers(): boolean {
    if (this.walls.enclosure.length === 0) return true;
    const inner = keepRect(this.snapshot, this.strategy);
    const spentInside = sumBy(this.#towers, (tower) => (contains(inner, tower) ? tower.spent : 0));
    return spentInside < this.strategy.innerTowerShare * sumBy(this.#towers, ({ spent }) => spent);
  }

  #terrain(spot: Point): number {
    const traits = this.#zoneAt(spot)?.traits ?? [];
    return 1 + GOOD_GROUND_BONUS * traits.filter((trait) => GOOD_GROUND.includes(trait)).length;
  }
}
