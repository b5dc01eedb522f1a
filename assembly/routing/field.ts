import { NONE } from "../abi";
import { WHOLE, pair } from "../arithmetic";
import { Ints, ints, truncate } from "../platform";
import { grid } from "../world/grid";
import { Trait, hasTrait, land } from "../world/land";
import { Routes } from "./search";

/** Set in a flow word where a body must steer with care and be checked for collisions. */
export const TIGHT_FLOW = 1;

/** A heading may stray about 48 degrees from its route's first step, and so still makes progress along it. */
const LEAST_ALIGNMENT_SQUARED: f64 = 0.45;

export enum Upkeep {
  Current,
  /** Damage has made a structure cheaper. */
  Repriced,
  /** A structure has fallen. */
  Opened,
  /** A goal has fallen, so costs rise and cannot be repaired in place. */
  Orphaned,
}

/** One movement policy's routes, and the headings that its followers read from them. */
export class Field {
  routes: Routes;
  /** A bit for each role that is a goal besides the objective, and the head start that such goals get. */
  seeks: i32 = 0;
  seekCost: i32 = 0;
  /** Bodies alive or queued. A field that nobody follows is left unrepaired. */
  followers: i32 = 0;
  upkeep: Upkeep = Upkeep.Current;
  /** The routing revision that the last search started from. */
  solvedAt: i32 = 0;

  /** The farthest node along its route that a node can walk straight at. */
  private landmark: Ints;
  /** Shared by all fields: for each node, a heading scaled by the ground's pace, and `TIGHT_FLOW`. */
  private flows: Ints;
  private firstFlow: i32;

  constructor(flows: Ints, firstFlow: i32) {
    this.routes = new Routes(grid.nodeCount);
    this.landmark = ints(grid.nodeCount);
    this.flows = flows;
    this.firstFlow = firstFlow;
  }

  /** Until a search reaches it, a node leads nowhere. */
  erase(): void {
    this.routes.next.fill(NONE);
    this.flows.fill(TIGHT_FLOW, this.firstFlow, this.firstFlow + grid.nodeCount);
  }

  /**
   * Gives a settled node its heading. Steps alone would march the horde in eight straight lines, so a node
   * heads for its next node's landmark: the goal, or the last corner or change of ground on the way.
   */
  chart(node: i32): void {
    const next = this.routes.next[node];
    const turnsAtNext = next == node || hasTrait(next, Trait.Tight | Trait.Verge);
    let landmark = turnsAtNext ? next : this.landmark[next];
    if (!turnsAtNext && strays(node, next, landmark)) landmark = next;
    this.landmark[node] = landmark;
    this.flows[this.firstFlow + node] = hasTrait(node, Trait.Tight) ? TIGHT_FLOW : heading(node, landmark);
  }
}

function offsetX(from: i32, to: i32): f64 {
  return ((grid.centerX[to] as i32) - (grid.centerX[from] as i32)) as f64;
}

function offsetY(from: i32, to: i32): f64 {
  return ((grid.centerY[to] as i32) - (grid.centerY[from] as i32)) as f64;
}

function strays(node: i32, next: i32, landmark: i32): bool {
  const stepX = offsetX(node, next);
  const stepY = offsetY(node, next);
  const aimX = offsetX(node, landmark);
  const aimY = offsetY(node, landmark);
  const along = stepX * aimX + stepY * aimY;
  const lengthsSquared = (stepX * stepX + stepY * stepY) * (aimX * aimX + aimY * aimY);
  return along <= 0 || along * along < LEAST_ALIGNMENT_SQUARED * lengthsSquared;
}

function heading(node: i32, landmark: i32): i32 {
  if (node == landmark) return 0;
  const x = offsetX(node, landmark);
  const y = offsetY(node, landmark);
  const pace = (WHOLE as f64) / (Math.sqrt(x * x + y * y) * (land.ground[node] as f64));
  return pair(truncate(x * pace), truncate(y * pace)) & ~TIGHT_FLOW;
}
