/** Where a tower or a building does most good. */
import { centerOf, contains } from "../../common/geometry.ts";
import type {
  BuildingView,
  Point,
  SlotView,
  Snapshot,
  StructureKindView,
  WallPieceView,
  ZoneView,
} from "../../index.ts";
import {
  attackOrigins,
  cellKey,
  energySpentOn,
  maxBy,
  metersBetween,
  pathExposure,
  sumBy,
} from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";
import { innerWall, innerWallRect, outerWall, walledZones } from "./walls.ts";

/** Towers stand on every so many cells of an outer wall, and of the inner wall. */
const OUTER_SPACING = 4;
const INNER_SPACING = 2;
/** Towers this near each other cover the same ground. */
const COVER_METERS = 24;
const APPROACH_METERS = 48;
/** What a spot is worth for later waves, against 1 for lying in the way of this one. */
const LATER_WAVES = 0.3;
/** The energy spent on towers at which a spot is half as much in need of more. */
const HALF_NEED_ENERGY = 150;
const GOOD_GROUND = ["high_ground", "ley_line"];
const GOOD_GROUND_BONUS = 0.25;

/** One reading of the village, for one decision. */
export class VillageAnalysis {
  /** The zones inside the outer wall. */
  readonly enclosure: ZoneView[];
  readonly innerWall: WallPieceView[];
  readonly outerWall: WallPieceView[];
  /** The walls of every enclosure so far. Each joins the one before it, so they are one run. */
  readonly allOuterWalls: WallPieceView[];
  readonly attackOrigins: Point[];
  readonly #weapons: (Point & { spent: number; isTower: boolean })[];

  constructor(
    readonly snapshot: Snapshot,
    readonly strategy: Strategy,
  ) {
    this.enclosure = walledZones(snapshot, strategy);
    this.innerWall = innerWall(snapshot, strategy);
    this.outerWall = outerWall(snapshot, this.enclosure);
    const onInnerWall = new Set(this.innerWall);
    this.allOuterWalls = snapshot.wallPieces.filter((piece) => !onInnerWall.has(piece));
    this.attackOrigins = attackOrigins(snapshot);
    this.#weapons = snapshot.buildings
      .filter(({ domain, kind }) => domain === "wall_tower" || kind === "mortar")
      .map((it) => ({
        ...centerOf(it),
        spent: energySpentOn(snapshot, it),
        isTower: it.domain === "wall_tower",
      }));
  }

  /** The energy that has gone into towers and mortars. */
  get spentOnWeapons(): number {
    return sumBy(this.#weapons, ({ spent }) => spent);
  }

  /** How likely the horde is to pass here. On a retry nothing but this wave matters. */
  danger(spot: Point): number {
    const { objective, run } = this.snapshot;
    return (run.retry ? 0 : LATER_WAVES) + pathExposure(objective, this.attackOrigins, spot, APPROACH_METERS);
  }

  /** The wall cell that most needs another tower, or a better one. */
  towerSpot(): Point | undefined {
    const onInnerWall = this.#innerWallNeedsTowers();
    const taken = new Set(this.snapshot.buildings.map(cellKey));
    const spots = (onInnerWall ? this.innerWall : this.outerWall).filter(
      (it) =>
        it.kind === "wall" &&
        (it.x + it.y) % (onInnerWall ? INNER_SPACING : OUTER_SPACING) === 0 &&
        !taken.has(cellKey(it)),
    );
    return maxBy(spots, (spot) => this.towerScore(spot));
  }

  towerScore(spot: Point): number {
    const cover = sumBy(this.#weapons, (weapon) =>
      weapon.isTower ? weapon.spent * Math.max(0, 1 - metersBetween(weapon, spot) / COVER_METERS) : 0,
    );
    return (this.danger(spot) * this.#terrainBonus(spot)) / (HALF_NEED_ENERGY + cover);
  }

  /** The free slots of the kind's class that are behind the outer wall; all of them while there is none. */
  freeSlots({ slotClass }: StructureKindView): SlotView[] {
    return this.snapshot.slots.filter(
      (slot) => slot.state === "free" && slot.slotClass === slotClass && this.#isSheltered(slot),
    );
  }

  /** How well a building of this kind and reach would serve from a spot. `itself` is one that may move there. */
  buildingScore(kind: string, reachMeters: number, spot: Point, itself?: BuildingView): number {
    const { objective, buildings } = this.snapshot;
    const metersOut = metersBetween(objective, spot);
    if (kind === "generator") return -metersOut;
    if (kind === "mortar")
      return (this.#terrainBonus(spot) * (1 + this.danger(spot))) / (reachMeters + metersOut);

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

  #isSheltered(spot: Point): boolean {
    return this.enclosure.length === 0 || this.enclosure.some((zone) => contains(zone, spot));
  }

  #innerWallNeedsTowers(): boolean {
    const inner = innerWallRect(this.snapshot, this.strategy);
    const towers = this.#weapons.filter(({ isTower }) => isTower);
    const onInnerWall = sumBy(towers, (tower) => (contains(inner, tower) ? tower.spent : 0));
    return (
      this.enclosure.length === 0 ||
      onInnerWall < this.strategy.innerTowerShare * sumBy(towers, ({ spent }) => spent)
    );
  }

  #terrainBonus(spot: Point): number {
    const traits = this.enclosure.find((zone) => contains(zone, spot))?.traits ?? [];
    return 1 + GOOD_GROUND_BONUS * traits.filter((trait) => GOOD_GROUND.includes(trait)).length;
  }
}
