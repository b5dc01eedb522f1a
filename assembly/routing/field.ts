import { Limit, NONE, NO_ROUTE, Role } from "../abi";
import { Ints, ints } from "../platform";
import { defenders, footprintLeft, footprintTop, hasRole, isStanding } from "../world/defenders";
import { grid, nodeAt } from "../world/grid";
import { FLOW_WITHOUT_HEADING, writeHeadings } from "./headings";
import { Search } from "./search";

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

  private landmarks: Ints;
  /** Borrowed from `routing`. @scratch */
  private flows: Ints;
  private firstFlow: i32;

  constructor(flows: Ints, firstFlow: i32) {
    this.search = new Search(grid.nodeCount);
    this.landmarks = ints(grid.nodeCount);
    this.flows = flows;
    this.firstFlow = firstFlow;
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
    if (search.isDone()) this.breached = false;
    return done;
  }

  private restart(): void {
    this.search.restart();
    for (let id: i32 = Limit.Heroes; id < defenders.end; id++) {
      if (defenders.role[id] == Role.Objective) this.addGoal(id, this.seekCost);
      else if (isStanding(id) && hasRole(id, this.seeks)) this.addGoal(id, 0);
    }
  }

  private addGoal(structure: i32, cost: i32): void {
    const left = footprintLeft(structure);
    const top = footprintTop(structure);
    for (let y = top; y < top + defenders.height[structure]; y++) {
      for (let x = left; x < left + defenders.width[structure]; x++) this.search.addGoal(nodeAt(x, y), cost);
    }
  }
}
