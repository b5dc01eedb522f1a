import { METER_SHIFT, NONE, NO_ROUTE, ROUTE_METER, Role } from "../abi";
import { lengthOf } from "../arithmetic";
import { Ints, ints, lowestBit, min, truncate } from "../platform";
import { defenders, isUnbreakable } from "../world/defenders";
import { BLOCK_METERS, DIRECTIONS, grid, isCell, leftOf, metersAcross, middleX } from "../world/grid";
import { middleY, nodeAt, topOf } from "../world/grid";
import { BLOCKED, NodeFlag, hasNodeFlag, land } from "../world/passability";
import { MAX_NODES_PER_OFFER, BucketQueue } from "./bucket-queue";

/** A step costs half its length in each of the two nodes that it joins. */
const HALF_STRAIGHT = 70;
const HALF_DIAGONAL = 99;

/** In place of a break cost: heroes break nothing, and pass gates. */
export const HEROES_BREAK_NOTHING = -1;
/** Break costs are route cost for 1,000 hundredths of a hit point. */
export const BREAK_COST_HP = 1000;
const IMPASSABLE = -1;
const DEAREST_TOLL = 10000 * ROUTE_METER;
/** Finite, so that a horde with no other way in still comes and presses on it. */
const UNBREAKABLE_TOLL = 2 * DEAREST_TOLL;
/** Leaves room for the dearest step. */
const DEAREST_ROUTE = NO_ROUTE - 2 * UNBREAKABLE_TOLL;
/** A block on the seam has the most neighbours. */
const MOST_STEPS = DIRECTIONS + 4 * BLOCK_METERS;

/** What the last `advance` of any search settled. @scratch */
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
  breakCost: i32 = HEROES_BREAK_NOTHING;
  frontier: BucketQueue;
  /** Whether some node was left unexplored because costs beyond it might not fit. */
  overflowed: bool = false;

  /** Nodes on their way to the frontier, which takes them faster many at a time. */
  private reached: Ints = ints(MAX_NODES_PER_OFFER);
  private reachedCount: i32 = 0;

  constructor(nodeCount: i32) {
    const cost = ints(nodeCount);
    this.cost = cost;
    this.next = ints(nodeCount);
    this.frontier = new BucketQueue(cost);
  }

  /** Starts over. First steps stay as they are until the search reaches them, so bodies may go on by them. */
  restart(): void {
    this.frontier.clear();
    this.cost.fill(NO_ROUTE);
    this.overflowed = false;
  }

  addGoal(node: i32, cost: i32): void {
    this.lead(node, node, cost);
    this.handOver();
  }

  /** Searches outward from a node again, because steps into it have become cheaper. */
  revisit(node: i32): void {
    if (this.cost[node] == NO_ROUTE) return;
    this.lead(node, this.next[node], this.cost[node]);
    this.handOver();
  }

  isDone(): bool {
    return this.frontier.size == 0;
  }

  /** Settles the cheapest nodes, leaves them in `settled` and returns their count. */
  advance(): i32 {
    const count = this.frontier.takeCheapest(settled.nodes);
    for (let index = 0; index < count; index = this.expandSome(index, count));
    return count;
  }

  /** Expands settled nodes from `index` on until the batch is full, and returns where it stopped. */
  private expandSome(index: i32, count: i32): i32 {
    const nodes = settled.nodes;
    const cost = this.cost;
    const next = this.next;
    const reached = this.reached;
    const flags = land.flags;
    const ground = land.ground;
    for (; index < count && this.reachedCount <= MAX_NODES_PER_OFFER - MOST_STEPS; index++) {
      const node = nodes[index];
      if (flags[node] != 0 || cost[node] > DEAREST_ROUTE) {
        this.expandWithCare(node);
        continue;
      }
      // Most nodes have eight free neighbours on the same ground, and need no branch to find the few they improve.
      const offsets = isCell(node) ? grid.cellOffsets : grid.blockOffsets;
      const halves = 2 * metersAcross(node) * (ground[node] as i32);
      const straight = cost[node] + halves * HALF_STRAIGHT;
      const diagonal = cost[node] + halves * HALF_DIAGONAL;
      const south = node + offsets[2];
      const north = node - offsets[2];
      let improved =
        isLess(straight, cost[node + 1]) |
        (isLess(diagonal, cost[south + 1]) << 1) |
        (isLess(straight, cost[south]) << 2) |
        (isLess(diagonal, cost[south - 1]) << 3) |
        (isLess(straight, cost[node - 1]) << 4) |
        (isLess(diagonal, cost[north - 1]) << 5) |
        (isLess(straight, cost[north]) << 6) |
        (isLess(diagonal, cost[north + 1]) << 7);
      for (; improved != 0; improved &= improved - 1) {
        const direction = lowestBit(improved);
        const neighbor = node + offsets[direction];
        cost[neighbor] = straight + (direction & 1) * (diagonal - straight);
        next[neighbor] = node;
        reached[this.reachedCount++] = neighbor;
      }
    }
    this.handOver();
    return index;
  }

  private expandWithCare(node: i32): void {
    const cost = this.cost;
    const ground = land.ground;
    if (cost[node] > DEAREST_ROUTE) {
      this.overflowed = true;
      return;
    }
    const occupant = land.occupant[node];
    const toll = occupant == NONE ? 0 : this.tollOf(occupant);
    if (toll == IMPASSABLE) return;
    const offsets = isCell(node) ? grid.cellOffsets : grid.blockOffsets;
    const meters = metersAcross(node);
    const onward = cost[node] + toll;
    for (let links: i32 = land.links[node]; links != 0; links &= links - 1) {
      const direction = lowestBit(links);
      const neighbor = node + offsets[direction];
      const half = meters * (HALF_STRAIGHT + (direction & 1) * (HALF_DIAGONAL - HALF_STRAIGHT));
      const total = onward + half * ((ground[neighbor] as i32) + (ground[node] as i32));
      if (total < cost[neighbor]) this.lead(neighbor, node, total);
    }
    if (hasNodeFlag(node, NodeFlag.Seam)) this.crossSeam(node, onward);
  }

  /** The scales join along edges: a block and each of the cells that line one of its sides. */
  private crossSeam(node: i32, onward: i32): void {
    const left = leftOf(node);
    const top = topOf(node);
    const size = metersAcross(node);
    for (let along = 0; along < size; along++) {
      this.cross(nodeAt(left + along, top - 1), node, onward);
      this.cross(nodeAt(left + along, top + size), node, onward);
      this.cross(nodeAt(left - 1, top + along), node, onward);
      this.cross(nodeAt(left + size, top + along), node, onward);
    }
  }

  private cross(from: i32, to: i32, onward: i32): void {
    if (isCell(from) == isCell(to) || land.ground[from] == BLOCKED) return;
    const length = lengthOf(middleX(to) - middleX(from), middleY(to) - middleY(from));
    const half = (length * HALF_STRAIGHT) >> METER_SHIFT;
    const total = onward + half * ((land.ground[from] as i32) + (land.ground[to] as i32));
    if (total < this.cost[from]) this.lead(from, to, total);
  }

  private lead(node: i32, next: i32, cost: i32): void {
    this.cost[node] = cost;
    this.next[node] = next;
    this.reached[this.reachedCount++] = node;
  }

  private handOver(): void {
    if (this.reachedCount > 0) this.frontier.offer(this.reached, this.reachedCount);
    this.reachedCount = 0;
  }

  /** What stepping into one cell of a structure adds: a route through all of it pays for it once. */
  private tollOf(structure: i32): i32 {
    const breakCost = this.breakCost;
    if (breakCost == HEROES_BREAK_NOTHING) return defenders.role[structure] == Role.Gate ? 0 : IMPASSABLE;
    if (defenders.role[structure] == Role.Objective) return 0;
    const tower = defenders.mounted[structure];
    if (isUnbreakable(structure) || (tower != NONE && isUnbreakable(tower))) return UNBREAKABLE_TOLL;
    const hp = defenders.pricedHp[structure] + (tower == NONE ? 0 : defenders.pricedHp[tower]);
    const depth = min(defenders.width[structure], defenders.height[structure]);
    const toll = ((hp as f64) * (breakCost as f64)) / ((BREAK_COST_HP * depth) as f64);
    return truncate(Math.min(toll, DEAREST_TOLL as f64));
  }
}

/** 1 or 0, with no branch. Neither may be negative. */
function isLess(a: i32, b: i32): i32 {
  return (a - b) >>> 31;
}
