// The village part of the way through its run. A run records the order in which things were built, and the land held
// at each wave, but no dates. So the defences rise in their true order at an even pace, and are shown whole.
import type { BuildingView, Point, Snapshot, ZoneView } from "../../../server/protocol/index.ts";
import { clamp, contains, lerp } from "../../common/geometry.ts";
import { isOwned } from "../../common/zones.ts";
import type { SettledGame } from "../ground/settlement.ts";

/** By what share of the run each list is complete. */
const COMPLETE_BY = { walls: 0.6, buildings: 0.92, traps: 0.92 };

/** Those that have been built by `progress`, each with the share of its life that it has lived. */
function builtBy<Row>(rows: readonly Row[], progress: number, completeBy: number): [row: Row, age: number][] {
  return rows.flatMap<[Row, number]>((row, at) => {
    const builtAt = (completeBy * (at + 1)) / rows.length;
    return progress < builtAt ? [] : [[row, (progress - builtAt) / (1 - builtAt)]];
  });
}

const tierAt = (finalTier: number, age: number): number => clamp(Math.ceil(finalTier * age), 1, finalTier);

const numberOf = ({ buildingId }: BuildingView): number => Number(buildingId.split(":")[1]);

/** Slots are listed in the order that their zones were bought. The Endgate's zone has none, and comes first. */
function inOrderBought({ zones, slots }: Snapshot): ZoneView[] {
  const turnOf = (zone: ZoneView): number => slots.findIndex((slot) => contains(zone, slot));
  return zones.filter(isOwned).sort((a, b) => turnOf(a) - turnOf(b));
}

/** `progress` runs from 0, the first day, to 1, which is now. */
export function villageAt(game: Snapshot, progress: number): SettledGame & { wave: number } {
  const wave = lerp(1, game.run.currentWave, progress);
  const clear = game.summary.waves.find((it) => it.wave >= wave);
  const zones = inOrderBought(game).slice(0, clear && clear.zonesHeld + clear.zonesLooted);
  const isOnLand = (place: Point): boolean => zones.some((zone) => contains(zone, place));
  const whole = <Row extends { tier: number; maxHp: number }>([row, age]: [Row, number]): Row => ({
    ...row,
    tier: tierAt(row.tier, age),
    hp: row.maxHp,
    strain: 0,
  });
  const inOrderBuilt = game.buildings.toSorted((a, b) => numberOf(a) - numberOf(b));
  return {
    wave,
    zones,
    objective: { ...game.objective, strain: 0 },
    // What stands in a slot keeps its crop away by itself.
    slots: game.slots.map((slot) => ({ ...slot, state: "free" })),
    wallPieces: builtBy(game.wallPieces, progress, COMPLETE_BY.walls)
      .map((it) => ({ ...whole(it), breached: false }))
      .filter(isOnLand),
    buildings: builtBy(inOrderBuilt, progress, COMPLETE_BY.buildings)
      .map((it) => ({ ...whole(it), ruined: false, silenced: false }))
      .filter(isOnLand),
    traps: builtBy(game.traps, progress, COMPLETE_BY.traps)
      .map(([trap]) => ({ ...trap, charges: null }))
      .filter(isOnLand),
  };
}
