// Routes for those who break nothing. They use scratch columns of their own, so asking changes no field.
import { METER, NONE, NO_ROUTE, Role } from "../abi";
import { lengthOf, mulDiv } from "../arithmetic";
import { Ints, div } from "../platform";
import { defenders } from "../world/defenders";
import { grid, middleX, middleY, nodeUnder } from "../world/grid";
import { BLOCKED, NodeFlag, hasNodeFlag, land } from "../world/passability";
import { Search } from "./search";

/** @scratch */
class HeroPaths {
  search: Search = new Search(0);
}

export const heroPaths = new HeroPaths();

export function createHeroPaths(): void {
  heroPaths.search = new Search(grid.nodeCount);
}

export function isWalkable(node: i32): bool {
  const occupant = land.occupant[node];
  return land.ground[node] != BLOCKED && (occupant == NONE || defenders.role[occupant] == Role.Gate);
}

/** Searches from the destination only as far as the start, and says whether it got there. */
export function findHeroPath(start: i32, destination: i32): bool {
  const search = heroPaths.search;
  const cost = search.cost;
  search.restart();
  search.addGoal(destination, 0);
  while (!search.isDone() && (cost[start] == NO_ROUTE || search.frontier.has(start))) search.advance();
  return cost[start] != NO_ROUTE;
}

/**
 * Writes the path just found, between two positions, as nodes to walk straight between. Returns how many it wrote
 * to `waypoints` from `first` on: `capacity` of them if the path goes on beyond.
 */
export function traceHeroPath(
  fromX: i32,
  fromY: i32,
  toX: i32,
  toY: i32,
  waypoints: Ints,
  first: i32,
  capacity: i32,
): i32 {
  const next = heroPaths.search.next;
  let x = fromX;
  let y = fromY;
  let node = nodeUnder(x, y);
  let count = 0;
  // A step across the seam is clear from a node's centre, but not from all of it.
  if (hasNodeFlag(node, NodeFlag.Seam) && hasNodeFlag(node, NodeFlag.Tight))
    waypoints[first + count++] = node;
  while (next[node] != node && count < capacity) {
    node = next[node];
    while (next[node] != node && isOpenStretch(x, y, middleX(next[node]), middleY(next[node])))
      node = next[node];
    if (next[node] == node && isOpenStretch(x, y, toX, toY)) break;
    waypoints[first + count++] = node;
    x = middleX(node);
    y = middleY(node);
  }
  return count;
}

/** Whether a straight walk keeps clear of everything solid and stays on one kind of ground. */
function isOpenStretch(fromX: i32, fromY: i32, toX: i32, toY: i32): bool {
  const ground = land.ground[nodeUnder(fromX, fromY)];
  const samples = div(lengthOf(toX - fromX, toY - fromY), METER) + 1;
  for (let sample = 0; sample <= samples; sample++) {
    const x = fromX + mulDiv(toX - fromX, sample, samples);
    const y = fromY + mulDiv(toY - fromY, sample, samples);
    const node = nodeUnder(x, y);
    if (hasNodeFlag(node, NodeFlag.Tight) || land.ground[node] != ground) return false;
  }
  return true;
}
