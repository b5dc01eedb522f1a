// The camera's sweep over a Tide's boss and camps, which ends drawn back to show them all.
import { prefersReducedMotion } from "svelte/motion";
import type { DensityFrame, Point } from "../../server/protocol/index.ts";
import { bearing } from "../common/geometry.ts";
import { forEachOccupied, occupiedBounds } from "../common/horde-grid.ts";
import type { CameraPose } from "../common/viewport.ts";
import { camera } from "./camera.svelte.ts";
import { connection } from "./connection.svelte.ts";

/** How much of the map the window's shorter side shows, and how long the camera takes to get there. */
const SHOTS = {
  boss: { meters: 60, ms: 800 },
  bossCloser: { meters: 46, ms: 900 },
  camp: { meters: 200, ms: 1100 },
};
const DRAW_BACK_MS = 1200;
const SIDES = 4;
const MAX_CAMP_SHOTS = 2;

const sideOf = (place: Point, village: Point): number =>
  (Math.round((bearing(village, place) / (2 * Math.PI)) * SIDES) + SIDES) % SIDES;

/** The middle of the goblins on one side of the village; null if that side has only strays. */
function campOn(side: number, density: DensityFrame, village: Point): Point | null {
  const sum = { x: 0, y: 0, count: 0 };
  forEachOccupied(density, (x, y, count) => {
    if (sideOf({ x, y }, village) !== side) return;
    sum.x += x * count;
    sum.y += y * count;
    sum.count += count;
  });
  return sum.count > density.total / 10 ? { x: sum.x / sum.count, y: sum.y / sum.count } : null;
}

class TideSweep {
  /** The last pose that it asked for. If the camera has any other, the player has taken it over. */
  private held = $state.raw<CameraPose | null>(null);
  /** Where the player was looking, while a sweep lasts. */
  private home = $state.raw<CameraPose | null>(null);

  get hasCamera(): boolean {
    return camera.target === this.held;
  }

  get isSweeping(): boolean {
    return this.home !== null && this.hasCamera;
  }

  /** Gives the player back the view that the sweep took. Once it has drawn back, the view stays as it is. */
  skip = (): void => {
    if (this.home && this.isSweeping) camera.jumpTo(this.home);
    this.held = this.home = null;
  };

  returnToVillage(): void {
    if (this.hasCamera) camera.showOwnLand(true);
    this.held = this.home = null;
  }

  /** The horde is on the march, so each shot is aimed only as it begins. */
  async begin(): Promise<void> {
    this.held = camera.target;
    if (!prefersReducedMotion.current) {
      const home = (this.home = camera.target);
      for (const [place, { meters, ms }] of this.shots()) {
        const zoom = Math.min(camera.view.width, camera.view.height) / meters;
        await this.fly({ x: place.x, y: place.y, zoom }, ms);
        if (this.home !== home || !this.isSweeping) return;
      }
    }
    const horde = connection.hub.density && occupiedBounds(connection.hub.density);
    if (horde) await this.fly(camera.poseWithOwnLand(horde), DRAW_BACK_MS);
    this.home = null;
  }

  private fly(pose: CameraPose, durationMs: number): Promise<void> {
    const arrival = camera.flyTo(pose, durationMs);
    this.held = camera.target;
    return arrival;
  }

  /** The boss, and then the camps on the next sides round from his. */
  private *shots(): Generator<[Point, { meters: number; ms: number }]> {
    const { objective, bosses } = connection.game;
    for (const shot of [SHOTS.boss, SHOTS.bossCloser]) {
      const [boss] = connection.game.bosses;
      if (boss) yield [boss, shot];
    }
    const first = bosses[0] ? sideOf(bosses[0], objective) : 0;
    for (let turn = 1, shown = 0; turn <= SIDES && shown < MAX_CAMP_SHOTS; turn++) {
      const { density } = connection.hub;
      const camp = density && campOn((first + turn) % SIDES, density, objective);
      if (!camp) continue;
      shown++;
      yield [camp, SHOTS.camp];
    }
  }
}

export const tideSweep = new TideSweep();
