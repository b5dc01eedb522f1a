// Where the villagers live and farm. It follows from the snapshot alone, so everyone sees the same village, and it
// decides nothing: a household moves out of the way of whatever is built.
import type {
  Point,
  Rect,
  SlotView,
  Snapshot,
  TerrainView,
  ZoneView,
} from "../../../server/protocol/index.ts";
import { CROP_VARIANTS } from "../../art/crops.ts";
import { DOORSTEP_METERS, HOUSES, YARD_PROPS } from "../../art/houses.ts";
import { randomAt } from "../../art/pen.ts";
import {
  bearing,
  centerOf,
  clamp,
  contains,
  distance,
  inflate,
  lerpPoint,
  pointAround,
} from "../../common/geometry.ts";
import { isOwned } from "../../common/zones.ts";
import { Obstructions } from "./obstructions.ts";

interface Place extends Point {
  zoneId: string;
  /** The same for as long as it stands there. */
  seed: number;
}

export interface House extends Place {
  /** An index into `HOUSES`. */
  design: number;
  /** Where each of its people walks to, in a straight line from the door. */
  errands: Point[];
}

export interface Field extends Rect {
  zoneId: string;
  crop: number;
}

export interface Settlement {
  houses: House[];
  fields: Field[];
  /** `variant` is an index into `YARD_PROPS`. */
  props: (Place & { variant: number })[];
  wells: Place[];
  windmills: Place[];
}

export type SettledGame = Pick<
  Snapshot,
  "zones" | "slots" | "buildings" | "wallPieces" | "traps" | "objective"
>;

/** Nothing stands nearer than this to the middle of another plot. */
const PLOT_METERS = 5.3;
/** How far a house reaches from its middle. */
const HOUSE_REACH_METERS = 2.2;
/** Its roof is drawn this much farther north. */
const ROOF_METERS = 1.2;
const PLOT_TRIES = 120;
const MOST_HOUSES_A_ZONE = 9;
const ERRAND_TRIES = 8;
/** Slots of at least this width are more often farmed. */
const LARGE_SLOT_METERS = 10;

export const doorOf = ({ x, y }: Point): Point => ({ x, y: y + DOORSTEP_METERS });

/** `wave` is the village's age: it has more fields, and more and finer houses, with every wave. */
export function planSettlement(game: SettledGame, terrain: TerrainView, wave: number): Settlement {
  const obstructions = new Obstructions(game, terrain);
  const settlement: Settlement = { houses: [], fields: [], props: [], wells: [], windmills: [] };
  for (const zone of game.zones.filter(isOwned)) {
    const farmland = game.slots.filter((slot) => contains(zone, slot) && isFarmland(slot, terrain.seed));
    for (const slot of farmland) {
      const sownInWave = 14 * randomAt(slot.x, slot.y, terrain.seed + 1) - 7;
      if (wave < sownInWave || slot.state !== "free" || obstructions.touch(inflate(slot, -1))) continue;
      // Wheat is the first, and twice as common as the others.
      const crop =
        Math.floor(randomAt(slot.x, slot.y, terrain.seed + 2) * (CROP_VARIANTS + 1)) % CROP_VARIANTS;
      settlement.fields.push({
        x: slot.x,
        y: slot.y,
        width: slot.width,
        height: slot.height,
        zoneId: zone.zoneId,
        crop,
      });
    }
    const plots = plotsIn(zone, farmland, game.objective, terrain.seed).filter(
      (plot) =>
        !obstructions.touch(
          inflate({ x: plot.x, y: plot.y - ROOF_METERS, width: 0, height: ROOF_METERS }, HOUSE_REACH_METERS),
        ),
    );
    // The outskirts are settled later.
    const age = wave - (2.5 * distance(centerOf(zone), game.objective)) / zone.width;
    settle(settlement, plots, age, randomAt(zone.zoneX, zone.zoneY, terrain.seed + 3));
  }
  for (const house of settlement.houses) house.errands = errandsOf(house, settlement, obstructions);
  return settlement;
}

function isFarmland({ x, y, width }: SlotView, seed: number): boolean {
  return randomAt(x, y, seed) < (width >= LARGE_SLOT_METERS ? 0.62 : 0.2);
}

/** In the order that they are settled, which is outward from the side that faces the Endgate. */
function plotsIn(zone: ZoneView, farmland: readonly Rect[], endgate: Point, seed: number): Place[] {
  const inside = inflate(zone, -PLOT_METERS / 2);
  const plots: Place[] = [];
  for (let turn = 0; turn < PLOT_TRIES; turn++) {
    const chance = (salt: number): number => randomAt(zone.x + turn * 4096, zone.y + salt, seed);
    const plot = { x: inside.x + chance(0) * inside.width, y: inside.y + chance(1) * inside.height };
    if (farmland.some((slot) => contains(inflate(slot, 2), plot))) continue;
    if (plots.some((other) => distance(other, plot) < PLOT_METERS)) continue;
    plots.push({ ...plot, zoneId: zone.zoneId, seed: Math.floor(chance(2) * 2 ** 20) });
  }
  const heart = pointAround(
    centerOf(zone),
    bearing(centerOf(zone), endgate) + randomAt(zone.x, zone.y, seed) - 0.5,
    zone.width / 3,
  );
  return plots.sort((a, b) => distance(a, heart) - distance(b, heart));
}

/** Fills a zone's plots in order: houses, with a well or a tree among every few, and last a windmill. */
function settle(settlement: Settlement, plots: readonly Place[], age: number, luck: number): void {
  let housesLeft = clamp(Math.round(2.2 + 0.36 * age + luck), 1, MOST_HOUSES_A_ZONE);
  for (const [order, plot] of plots.entries()) {
    const variant = plot.seed % YARD_PROPS.length;
    if (housesLeft === 0) {
      if (luck < 0.3 && age > 0) settlement.windmills.push(plot);
      else settlement.props.push({ ...plot, variant });
      return;
    }
    if (order === 2 && luck > 0.5) settlement.wells.push(plot);
    else if (order % 3 === 2) settlement.props.push({ ...plot, variant });
    else {
      const finest = clamp(3.2 + 0.4 * (age - order), 2, HOUSES.length);
      const design = Math.floor(finest * (1 - 0.75 * randomAt(plot.seed)) - 0.001);
      settlement.houses.push({ ...plot, design, errands: [] });
      housesLeft--;
    }
  }
}

/** Walks that cross no wall, trap, building or house. */
function errandsOf(house: House, { houses }: Settlement, obstructions: Obstructions): Point[] {
  const door = doorOf(house);
  const neighbours = houses.filter((other) => other !== house && distance(other, house) < 16);
  const isClear = (step: Point): boolean =>
    obstructions.isWalkable(step) && neighbours.every((other) => distance(other, step) > HOUSE_REACH_METERS);
  const errands: Point[] = [];
  for (let turn = 0; turn < ERRAND_TRIES && errands.length < 1 + (house.seed % 2); turn++) {
    const meters = 3 + 10 * randomAt(house.seed, turn);
    // The door is on the south side.
    const goal = pointAround(door, Math.PI * randomAt(house.seed, turn, 1), meters);
    const steps = Math.ceil(2 * meters);
    if (Array.from({ length: steps }, (_, step) => lerpPoint(door, goal, (step + 1) / steps)).every(isClear))
      errands.push(goal);
  }
  return errands;
}
