import { METER_SHIFT, NONE, NO_ROUTE, ROUTE_METER, Role } from "../abi";
import { lengthOf } from "../arithmetic";
import { Ints, ints, lowestBit, min, truncate } from "../platform";
import { defenders, isUnbreakable } from "../village/defenders";
import {
  DIRECTIONS,
  grid,
  isCell,
  leftOf,
  metersAcross,
  middleX,
  middleY,
  nodeAt,
  topOf,
} from "../world/grid";
import { BLOCKED, Trait, hasTrait, land } from "../world/land";
import { Frontier } from "./frontier";

/** A step costs half its length in each of the two nodes that it joins. */
const HALF_STRAIGHT = 70;
const HALF_DIAGONAL = 99;

/** In place of a break cost: heroes break nothing, and pass gates. */
export const ON_FOOT = -1;
/** Break costs are route cost for 1,000 hundredths of a hit point. */
export const BREAK_COST_HP = 1000;
const IMPASSABLE = -1;
const DEAREST_TOLL = 10000 * ROUTE_METER;
/** Finite, so that a horde with no other way in still comes and presses on it. */
const UNBREAKABLE_TOLL = 2 * DEAREST_TOLL;
/** Leaves room for the dearest step. */
const DEAREST_ROUTE = NO_ROUTE - 2 * UNBREAKABLE_TOLL;

/** What the last `advance` of any search settled. */
export class Settled {
  nodes: Ints = ints(0);
}

export const settled = new Settled();

/**
 * The cheapest route from every node to the nearest goal, for one way of pricing structures. It is Dijkstra's
 * search, outward from the goals, and goes a bucket at a time so that its caller decides when to stop.
 */
export class Search {
  cost: Ints;
  /** The route's first step. A goal leads to itself. */
  next: Ints;
  breakCost: i32 = ON_FOOT;
  frontier: Frontier;
  /** Whether some node was left unexplored because costs beyond it might not fit. */
  overflowed: bool = false;

  constructor(nodeCount: i32) {
    this.cost = ints(nodeCount);
    this.next = ints(nodeCount);
    this.frontier = new Frontier(nodeCount);
  }

  /** Starts over. First steps stay as they are until the search reaches them, so bodies may go on by them. */
  restart(): void {
    this.frontier.clear();
    this.cost.fill(NO_ROUTE);
    this.overflowed = false;
  }

  addGoal(node: i32, cost: i32): void {
    this.lead(node, node, cost);
  }

  /** Searches outward from a node again, because steps into it have become cheaper. */
  revisit(node: i32): void {
    if (this.cost[node] != NO_ROUTE) this.frontier.offer(node, this.cost[node]);
  }

  isDone(): bool {
    return this.frontier.size == 0;
  }

  /** Settles the cheapest nodes, leaves them in `settled` and returns their count. */
  advance(): i32 {
    const nodes = settled.nodes;
    const count = this.frontier.takeCheapest(this.cost, nodes);
    for (let index = 0; index < count; index++) {
      const node = nodes[index];
      if (this.cost[node] > DEAREST_ROUTE) this.overflowed = true;
      else if (hasTrait(node, Trait.Tight | Trait.Verge | Trait.Seam)) this.expand(node);
      else this.expandInTheOpen(node);
    }
    return count;
  }

  /** Most nodes have eight free neighbours on the same ground, and need no branch to find the few they improve. */
  private expandInTheOpen(node: i32): void {
    const cost = this.cost;
    const offsets = isCell(node) ? grid.cellOffsets : grid.blockOffsets;
    const halves = 2 * metersAcross(node) * (land.ground[node] as i32);
    const straight = cost[node] + halves * HALF_STRAIGHT;
    const diagonal = cost[node] + halves * HALF_DIAGONAL;
    let improved = 0;
    for (let direction = 0; direction < DIRECTIONS; direction += 2) {
      improved |= ((straight - cost[node + offsets[direction]]) >>> 31) << direction;
      improved |= ((diagonal - cost[node + offsets[direction + 1]]) >>> 31) << (direction + 1);
    }
    for (; improved != 0; improved &= improved - 1) {
      const direction = lowestBit(improved);
      this.lead(node + offsets[direction], node, straight + (direction & 1) * (diagonal - straight));
    }
  }

  private expand(node: i32): void {
    const occupant = land.occupant[node];
    const toll = occupant == NONE ? 0 : this.tollOf(occupant);
    if (toll == IMPASSABLE) return;
    const offsets = isCell(node) ? grid.cellOffsets : grid.blockOffsets;
    for (let links: i32 = land.links[node]; links != 0; links &= links - 1) {
      const direction = lowestBit(links);
      const half = (direction & 1) == 0 ? HALF_STRAIGHT : HALF_DIAGONAL;
      this.tryStep(node + offsets[direction], node, metersAcross(node) * half, toll);
    }
    if (hasTrait(node, Trait.Seam)) this.crossSeam(node, toll);
  }

  /** The scales join along edges: a block and each of the cells that line one of its sides. */
  private crossSeam(node: i32, toll: i32): void {
    const left = leftOf(node);
    const top = topOf(node);
    const size = metersAcross(node);
    for (let along = 0; along < size; along++) {
      this.cross(nodeAt(left + along, top - 1), node, toll);
      this.cross(nodeAt(left + along, top + size), node, toll);
      this.cross(nodeAt(left - 1, top + along), node, toll);
      this.cross(nodeAt(left + size, top + along), node, toll);
    }
  }

  private cross(from: i32, to: i32, toll: i32): void {
    if (isCell(from) == isCell(to) || land.ground[from] == BLOCKED) return;
    const length = lengthOf(middleX(to) - middleX(from), middleY(to) - middleY(from));
    this.tryStep(from, to, (length * HALF_STRAIGHT) >> METER_SHIFT, toll);
  }

  private tryStep(from: i32, to: i32, halfLength: i32, toll: i32): void {
    const cost = this.cost[to] + toll + halfLength * ((land.ground[from] as i32) + (land.ground[to] as i32));
    if (cost < this.cost[from]) this.lead(from, to, cost);
  }

  private lead(node: i32, next: i32, cost: i32): void {
    this.cost[node] = cost;
    this.next[node] = next;
    this.frontier.offer(node, cost);
  }

  /** What stepping into one cell of a structure adds: a route through all of it pays for it once. */
  private tollOf(structure: i32): i32 {
    const breakCost = this.breakCost;
    if (breakCost == ON_FOOT) return defenders.role[structure] == Role.Gate ? 0 : IMPASSABLE;
    if (defenders.role[structure] == Role.Objective) return 0;
    const tower = defenders.mounted[structure];
    if (isUnbreakable(structure) || (tower != NONE && isUnbreakable(tower))) return UNBREAKABLE_TOLL;
    const hp = defenders.pricedHp[structure] + (tower == NONE ? 0 : defenders.pricedHp[tower]);
    const depth = min(defenders.width[structure], defenders.height[structure]);
    const toll = ((hp as f64) * (breakCost as f64)) / ((BREAK_COST_HP * depth) as f64);
    return truncate(Math.min(toll, DEAREST_TOLL as f64));
  }
}
