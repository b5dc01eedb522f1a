import { NONE, NO_ROUTE, ROUTE_METER, Role } from "../abi";
import { lengthOf } from "../arithmetic";
import { Ints, ints, min, truncate } from "../platform";
import { defenders, isUnbreakable } from "../village/defenders";
import { DIRECTIONS, grid, isCell, leftOf, metersAcross, nodeAt, topOf } from "../world/grid";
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

/** The cheapest route from every node to the nearest goal, for one way of pricing structures. */
export class Routes {
  cost: Ints;
  /** The route's first step. A goal leads to itself. */
  next: Ints;
  breakCost: i32 = ON_FOOT;

  constructor(nodeCount: i32) {
    this.cost = ints(nodeCount);
    this.next = ints(nodeCount);
  }

  leadsFrom(node: i32): bool {
    return this.next[node] != NONE;
  }
}

/** Dijkstra's search, outward from the goals, a bucket at a time so that its caller decides when to stop. */
export class Search {
  frontier: Frontier;
  routes: Routes;
  /** Whether some step was left out because its cost would not fit. */
  overflowed: bool = false;

  constructor(routes: Routes) {
    this.frontier = new Frontier(routes.cost.length);
    this.routes = routes;
  }

  /** Starts over. First steps stay as they are until the search reaches them, so bodies may go on by them. */
  restart(): void {
    this.frontier.clear();
    this.routes.cost.fill(NO_ROUTE);
    this.overflowed = false;
  }

  addGoal(node: i32, cost: i32): void {
    this.routes.cost[node] = cost;
    this.routes.next[node] = node;
    this.frontier.offer(node, cost);
  }

  /** Searches outward from a node again, because steps into it have become cheaper. */
  revisit(node: i32): void {
    const cost = this.routes.cost[node];
    if (cost != NO_ROUTE) this.frontier.offer(node, cost);
  }

  isDone(): bool {
    return this.frontier.size == 0;
  }

  /** Settles the cheapest nodes, leaves them in `frontier.taken` and returns their count. */
  advance(): i32 {
    const count = this.frontier.takeCheapest(this.routes.cost);
    for (let index = 0; index < count; index++) this.expand(this.frontier.taken[index]);
    return count;
  }

  private expand(node: i32): void {
    const occupant = land.occupant[node];
    const toll = occupant == NONE ? 0 : this.tollOf(occupant);
    if (toll == IMPASSABLE) return;

    const ground = land.ground;
    const cost = this.routes.cost;
    const here: i32 = ground[node];
    const links: i32 = land.links[node];
    const meters = metersAcross(node);
    const offsets = isCell(node) ? grid.cellOffsets : grid.blockOffsets;
    const paid = cost[node];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (((links >> direction) & 1) == 0) continue;
      const neighbor = node + offsets[direction];
      const half = (direction & 1) == 0 ? HALF_STRAIGHT : HALF_DIAGONAL;
      const step = toll + meters * half * (here + (ground[neighbor] as i32));
      if (step < cost[neighbor] - paid) this.lead(neighbor, node, paid + step);
      else if (cost[neighbor] == NO_ROUTE) this.overflowed = true;
    }
    if (hasTrait(node, Trait.Seam)) this.crossSeam(node, toll);
  }

  /** The scales join along edges: a block and each of the cells that line one of its sides. */
  private crossSeam(node: i32, toll: i32): void {
    const left = leftOf(node);
    const top = topOf(node);
    const size = metersAcross(node);
    for (let along = 0; along < size; along++) {
      this.cross(node, nodeAt(left + along, top - 1), toll);
      this.cross(node, nodeAt(left + along, top + size), toll);
      this.cross(node, nodeAt(left - 1, top + along), toll);
      this.cross(node, nodeAt(left + size, top + along), toll);
    }
  }

  private cross(node: i32, neighbor: i32, toll: i32): void {
    if (isCell(node) == isCell(neighbor) || land.ground[neighbor] == BLOCKED) return;
    const dx = (grid.centerX[neighbor] as i32) - (grid.centerX[node] as i32);
    const dy = (grid.centerY[neighbor] as i32) - (grid.centerY[node] as i32);
    const half = lengthOf(dx * HALF_STRAIGHT, dy * HALF_STRAIGHT) >> 1;
    const step = toll + half * ((land.ground[node] as i32) + (land.ground[neighbor] as i32));
    const cost = this.routes.cost;
    if (step < cost[neighbor] - cost[node]) this.lead(neighbor, node, cost[node] + step);
    else if (cost[neighbor] == NO_ROUTE) this.overflowed = true;
  }

  private lead(node: i32, next: i32, cost: i32): void {
    this.routes.cost[node] = cost;
    this.routes.next[node] = next;
    this.frontier.offer(node, cost);
  }

  /** What stepping into one cell of a structure adds: a route through all of it pays for it once. */
  private tollOf(structure: i32): i32 {
    const breakCost = this.routes.breakCost;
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
