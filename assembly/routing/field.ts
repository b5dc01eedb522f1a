import { Limit, NONE, NO_ROUTE, Role } from "../abi";
import { clamp, divideUp } from "../arithmetic";
import { Ints, ints, min } from "../platform";
import { defenders, footprintLeft, footprintTop, hasRole, isStanding } from "../world/defenders";
import { grid, nodeAt, nodeUnder } from "../world/grid";
import { goals, leadsTo } from "./goals";
import { FLOW_WITHOUT_HEADING, writeHeadings } from "./headings";
import { heroPaths } from "./hero-paths";
import { HEROES_BREAK_NOTHING, Search, settled } from "./search";

/** After a goal has moved, a sweep solves the whole field again in this many ticks, unless that would make them long. */
const SWEEP_TICKS = 32;
const MOST_SWEPT_NODES = 8192;
/** Until then this many nodes are solved on every tick for each goal, some 25 m round it, but for only so many goals. */
const NODES_NEAR_GOAL = 2048;
const MOST_NEAR_NODES = 4 * NODES_NEAR_GOAL;

/** One movement policy's routes, and the headings that its followers read from them. */
export class Field {
  search: Search;
  /** A bit for each role that is a goal besides the objective, and the head start that such goals get. */
  seeks: i32 = 0;
  seekCost: i32 = 0;
  /** The route cost of its farthest follower. Repairs beyond it wait until someone needs them. */
  repairLimit: i32 = 0;
  /** From a structure's fall until the whole field is repaired, even beyond the repair limit. */
  breached: bool = false;
  /** While a breached field is repaired on every tick: until the repair has passed its followers. */
  urgent: bool = false;
  /** How many nodes have a route, which is the most that one repair can change. */
  extent: i32 = 0;

  /** Whether a goal is on another node than the one that the search began from. */
  goalsMoved: bool = false;

  /** Whether the search began again for a goal that moved, and is not done. */
  private sweeping: bool = false;
  private policy: i32;
  private landmarks: Ints;
  /** Borrowed from `routing`. @scratch */
  private flows: Ints;
  private firstFlow: i32;

  constructor(flows: Ints, policy: i32) {
    this.policy = policy;
    this.search = new Search(grid.nodeCount);
    this.landmarks = ints(grid.nodeCount);
    this.flows = flows;
    this.firstFlow = policy * grid.nodeCount;
  }

  solve(): void {
    this.search.next.fill(NONE);
    this.flows.fill(FLOW_WITHOUT_HEADING, this.firstFlow, this.firstFlow + grid.nodeCount);
    this.restart();
    this.repairLimit = NO_ROUTE;
    this.extent = this.work(grid.nodeCount);
  }

  /** Call when a structure has become cheaper to pass, or has fallen. */
  reprice(structure: i32): void {
    const fallen = !isStanding(structure);
    if (fallen) {
      this.breached = true;
      this.urgent = true;
      this.repairLimit = NO_ROUTE;
    }
    // Losing a goal makes routes dearer, which no repair can follow.
    if (fallen && hasRole(structure, this.seeks)) return this.restart();

    // The ring around the footprint too, since a fall opens the diagonals past its corners.
    const left = footprintLeft(structure);
    const top = footprintTop(structure);
    for (let y = top - 1; y <= top + defenders.height[structure]; y++) {
      for (let x = left - 1; x <= left + defenders.width[structure]; x++) this.search.revisit(nodeAt(x, y));
    }
  }

  isBehind(): bool {
    return this.search.frontier.mayReach(this.repairLimit);
  }

  /** Settles about this many nodes, the nearest to a goal first, and returns how many it did. */
  work(nodes: i32): i32 {
    const search = this.search;
    let done = 0;
    while (done < nodes && this.isBehind()) {
      const count = search.advance();
      writeHeadings(count, search.next, this.landmarks, this.flows, this.firstFlow);
      done += count;
    }
    if (!this.isBehind()) this.urgent = false;
    if (search.isDone()) {
      this.breached = false;
      this.sweeping = false;
    }
    return done;
  }

  /**
   * Call once a tick. Far bodies follow routes to where a goal was a moment ago, which lead them to the exact ones
   * round where it is. A move does not cut a sweep short, or the far routes would never be reached.
   */
  followGoals(): void {
    if (!this.goalsMoved && !this.sweeping) return;
    if (this.goalsMoved && !(this.sweeping && this.isBehind())) {
      this.restart();
      this.sweeping = true;
    }
    // While a goal keeps moving, a sweep ends at the farthest follower. The last one goes everywhere.
    if (!this.goalsMoved) this.repairLimit = NO_ROUTE;
    const nearNodes = this.countNearNodes();
    this.work(clamp(divideUp(grid.nodeCount, SWEEP_TICKS), nearNodes, MOST_SWEPT_NODES));
    if (this.goalsMoved) this.solveNearGoals(nearNodes);
  }

  private countNearNodes(): i32 {
    let nodes = 0;
    for (let id = 0; id < goals.end; id++) if (leadsTo(this.policy, id)) nodes += NODES_NEAR_GOAL;
    return min(nodes, MOST_NEAR_NODES);
  }

  /** The field's own search is busy with the sweep, so this borrows the heroes'. */
  private solveNearGoals(nodes: i32): void {
    const near = heroPaths.search;
    near.breakCost = this.search.breakCost;
    this.startSearch(near);
    for (let done = 0; done < nodes && !near.isDone();) {
      const count = near.advance();
      for (let index = 0; index < count; index++)
        this.search.next[settled.nodes[index]] = near.next[settled.nodes[index]];
      writeHeadings(count, near.next, this.landmarks, this.flows, this.firstFlow);
      done += count;
    }
    near.breakCost = HEROES_BREAK_NOTHING;
  }

  private restart(): void {
    this.startSearch(this.search);
    this.goalsMoved = false;
  }

  private startSearch(search: Search): void {
    search.restart();
    for (let id: i32 = Limit.Heroes; id < defenders.end; id++) {
      if (defenders.role[id] == Role.Objective) addFootprint(search, id, this.seekCost);
      else if (isStanding(id) && hasRole(id, this.seeks)) addFootprint(search, id, 0);
    }
    for (let id = 0; id < goals.end; id++)
      if (leadsTo(this.policy, id)) search.addGoal(nodeUnder(goals.x[id], goals.y[id]), this.seekCost);
  }
}

function addFootprint(search: Search, structure: i32, cost: i32): void {
  const left = footprintLeft(structure);
  const top = footprintTop(structure);
  for (let y = top; y < top + defenders.height[structure]; y++) {
    for (let x = left; x < left + defenders.width[structure]; x++) search.addGoal(nodeAt(x, y), cost);
  }
}
