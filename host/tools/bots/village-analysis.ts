/** Where a tower or a building does most good. */
import { centerOf, contains } from "../../common/geometry.ts";
import type { Point } from "../../engine/specs.ts";
import { cellKey } from "../../map/dimensions.ts";
import type { StructureKindView } from "../../views/catalog-types.ts";
import type { Snapshot } from "../../views/snapshot-types.ts";
import type { BuildingView, SlotView, WallPieceView, ZoneView } from "../../views/village-types.ts";
import type { Doctrine } from "./strategies.ts";
import { bestOf, exposure, fronts, metersBetween, sumOf, worthOf } from "./snapshot-queries.ts";
import { keepRect, keepWall, outerWall, walledWard } from "./walls.ts";

/** Towers stand on every so many cells of an outer wall, and of the keep. */
const WARD_SPACING = 4;
const KEEP_SPACING = 2;
/** Towers this near each other cover the same ground. */
const COVER_METERS = 24;
const FRONT_METERS = 48;
/** What a spot is worth for later waves, against 1 for lying in the way of this one. */
const LATER_WAVES = 0.3;
/** The worth of towers at which a spot is half as much in need of more. */
const HALF_NEED_ENERGY = 150;
const GOOD_GROUND = ["high_ground", "ley_line"];
const GOOD_GROUND_BONUS = 0.25;

/** One reading of the village, for one decision. */
export class Sites {
  readonly ward: ZoneView[];
  readonly keepWall: WallPieceView[];
  readonly outerWall: WallPieceView[];
  /** The walls of every ward so far. Each joins the one before it, so they are one run. */
  readonly wardWalls: WallPieceView[];
  readonly fronts: Point[];
  readonly #guns: (Point & { worth: number; isTower: boolean })[];

  constructor(
    readonly view: Snapshot,
    readonly doctrine: Doctrine,
  ) {
    this.ward = walledWard(view, doctrine);
    this.keepWall = keepWall(view, doctrine);
    this.outerWall = outerWall(view, this.ward);
    const inKeep = new Set(this.keepWall);
    this.wardWalls = view.wallPieces.filter((piece) => !inKeep.has(piece));
    this.fronts = fronts(view);
    this.#guns = view.buildings
      .filter(({ domain, kind }) => domain === "wall_tower" || kind === "mortar")
      .map((it) => ({ ...centerOf(it), worth: worthOf(view, it), isTower: it.domain === "wall_tower" }));
  }

  /** The energy that has gone into towers and mortars. */
  get gunsWorth(): number {
    return sumOf(this.#guns, ({ worth }) => worth);
  }

  /** How likely the horde is to pass here. On a retry nothing but this wave matters. */
  danger(spot: Point): number {
    const { objective, run } = this.view;
    return (run.retry ? 0 : LATER_WAVES) + exposure(objective, this.fronts, spot, FRONT_METERS);
  }

  /** The wall cell that most needs another tower, or a better one. */
  towerSpot(): Point | undefined {
    const inKeep = this.#keepWantsTowers();
    const taken = new Set(this.view.buildings.map(cellKey));
    const spots = (inKeep ? this.keepWall : this.outerWall).filter(
      (it) =>
        it.kind === "wall" &&
        (it.x + it.y) % (inKeep ? KEEP_SPACING : WARD_SPACING) === 0 &&
        !taken.has(cellKey(it)),
    );
    return bestOf(spots, (spot) => this.need(spot));
  }

  need(spot: Point): number {
    const cover = sumOf(this.#guns, (gun) =>
      gun.isTower ? gun.worth * Math.max(0, 1 - metersBetween(gun, spot) / COVER_METERS) : 0,
    );
    return (this.danger(spot) * this.#ground(spot)) / (HALF_NEED_ENERGY + cover);
  }

  /** The free slots of the kind's class that are behind the outer wall; all of them while there is none. */
  freeSlots({ slotClass }: StructureKindView): SlotView[] {
    return this.view.slots.filter(
      (slot) => slot.state === "free" && slot.slotClass === slotClass && this.#isSheltered(slot),
    );
  }

  /** How well a building of this kind and reach would serve from a spot. `itself` is one that may move there. */
  merit(kind: string, reachMeters: number, spot: Point, itself?: BuildingView): number {
    const { objective, buildings } = this.view;
    const metersOut = metersBetween(objective, spot);
    if (kind === "generator") return -metersOut;
    if (kind === "mortar") return (this.#ground(spot) * (1 + this.danger(spot))) / (reachMeters + metersOut);

    // Auras of one kind do not add up, so only what no other covers counts.
    const others = buildings.filter((it) => it.kind === kind && it !== itself);
    const served = this.#guns.filter(
      (gun) =>
        (gun.isTower || kind === "forge") &&
        metersBetween(gun, spot) <= reachMeters &&
        others.every((it) => metersBetween(gun, centerOf(it)) > it.rangeMeters),
    );
    return sumOf(served, (gun) => gun.worth * (gun.isTower ? this.danger(gun) : 1));
  }

  #isSheltered(spot: Point): boolean {
    return this.ward.length === 0 || this.ward.some((zone) => contains(zone, spot));
  }

  #keepWantsTowers(): boolean {
    const keep = keepRect(this.view, this.doctrine);
    const towers = this.#guns.filter(({ isTower }) => isTower);
    const inKeep = sumOf(towers, (tower) => (contains(keep, tower) ? tower.worth : 0));
    return this.ward.length === 0 || inKeep < this.doctrine.keepShare * sumOf(towers, ({ worth }) => worth);
  }

  #ground(spot: Point): number {
    const traits = this.ward.find((zone) => contains(zone, spot))?.traits ?? [];
    return 1 + GOOD_GROUND_BONUS * traits.filter((trait) => GOOD_GROUND.includes(trait)).length;
  }
}
