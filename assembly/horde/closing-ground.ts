// Moves walkers off nodes that a change of terrain is about to block, at either scale. Each goes to the nearest node
// that stays free, by way of other closing ones, so that it passes through nothing that was solid already.
import { METER_SHIFT, NONE } from "../abi";
import { clamp, within } from "../arithmetic";
import { heroPaths } from "../routing/hero-paths";
import { settled } from "../routing/search";
import { BLOCK_METERS, leftOf, metersAcross, nodeAt, nodeUnder, topOf } from "../world/grid";
import { BLOCKED, groundInTerrain, isSolid } from "../world/passability";
import { Activity, isFlying } from "./body-state";
import { placeBody } from "./displaced";
import { samePlaceIn } from "./evacuate-cells";
import { isDoing, pool } from "./pool";

/** In place of a closing node's exit, until one is found. */
const ENCLOSED = -2;

/** It keeps each node's exit in the heroes' search: itself if it stays free, and `NONE` if it is solid. @scratch */
class ClosingGround {
  /** The cells of every node that changes, and of its neighbours. */
  private left: i32 = 0;
  private top: i32 = 0;
  private right: i32 = 0;
  private bottom: i32 = 0;
  /** The length of the queue in `settled`. */
  private queued: i32 = 0;

  /** For a rectangle of cells whose terrain is written and not yet applied. Says whether every walker has a way out. */
  findExits(left: i32, top: i32, width: i32, height: i32): bool {
    this.left = left - BLOCK_METERS;
    this.top = top - BLOCK_METERS;
    this.right = left + width - 1 + BLOCK_METERS;
    this.bottom = top + height - 1 + BLOCK_METERS;
    const exits = heroPaths.search.next;
    for (let y = this.top; y <= this.bottom; y++) {
      for (let x = this.left; x <= this.right; x++)
        exits[nodeAt(x, y)] = isSolid(nodeAt(x, y)) ? NONE : nodeAt(x, y);
    }
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const node = nodeAt(x, y);
        if (exits[node] == node && groundInTerrain(node, x, y) == BLOCKED) exits[node] = ENCLOSED;
      }
    }
    this.spreadExits();
    for (let body = 0; body < pool.count; body++) if (this.exitOf(body) == ENCLOSED) return false;
    return true;
  }

  /** Call after `findExits` has passed. */
  moveWalkersOut(): void {
    for (let body = 0; body < pool.count; body++) {
      const exit = this.exitOf(body);
      if (exit == NONE) continue;
      const x = pool.bodies.x[body];
      const y = pool.bodies.y[body];
      const column = clamp(x >> METER_SHIFT, leftOf(exit), leftOf(exit) + metersAcross(exit) - 1);
      const row = clamp(y >> METER_SHIFT, topOf(exit), topOf(exit) + metersAcross(exit) - 1);
      placeBody(body, samePlaceIn(column, x), samePlaceIn(row, y));
    }
  }

  /** Breadth first, inward from the nodes that stay free. */
  private spreadExits(): void {
    this.queued = 0;
    for (let y = this.top; y <= this.bottom; y++) {
      for (let x = this.left; x <= this.right; x++) {
        const node = nodeAt(x, y);
        if (heroPaths.search.next[node] == node) this.offerAround(x, y, 1, node);
      }
    }
    for (let index = 0; index < this.queued; index++) {
      const node = settled.nodes[index];
      this.offerAround(leftOf(node), topOf(node), metersAcross(node), heroPaths.search.next[node]);
    }
  }

  /** To the cells that share an edge with a square. */
  private offerAround(left: i32, top: i32, size: i32, exit: i32): void {
    for (let along = 0; along < size; along++) {
      this.offer(left + along, top - 1, exit);
      this.offer(left + along, top + size, exit);
      this.offer(left - 1, top + along, exit);
      this.offer(left + size, top + along, exit);
    }
  }

  private offer(x: i32, y: i32, exit: i32): void {
    if (!this.covers(x, y) || heroPaths.search.next[nodeAt(x, y)] != ENCLOSED) return;
    heroPaths.search.next[nodeAt(x, y)] = exit;
    settled.nodes[this.queued++] = nodeAt(x, y);
  }

  /** `NONE` for a body that can stay. */
  private exitOf(body: i32): i32 {
    const x = pool.bodies.x[body];
    const y = pool.bodies.y[body];
    if (!this.covers(x >> METER_SHIFT, y >> METER_SHIFT)) return NONE;
    if (isFlying(pool.bodies.state[body]) || isDoing(body, Activity.Dead)) return NONE;
    const exit = heroPaths.search.next[nodeUnder(x, y)];
    return exit == nodeUnder(x, y) ? NONE : exit;
  }

  private covers(x: i32, y: i32): bool {
    return within(x, this.left, this.right) && within(y, this.top, this.bottom);
  }
}

export const closingGround = new ClosingGround();
