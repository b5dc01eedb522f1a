import { NONE, NO_ROUTE } from "../abi";
import { isRoundOfRepairs, routing } from "../routing/fields";
import { grid, nodeUnder } from "../world/grid";
import { policyOf } from "./archetypes";
import { pool } from "./pool";

/** With fewer nodes than this to a body, looking costs more than repairing the whole field. */
const NODES_PER_LOOK = 4;

/** Tells each field how far out its followers are, if some repair depends on it. */
export function limitRouteRepairs(): void {
  if (routing.stale || !isAnyRepairDue()) return;
  const fields = routing.fields;
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const states = pool.bodies.state;
  const vast = pool.count * NODES_PER_LOOK > grid.nodeCount;
  for (let policy = 0; policy < routing.defined; policy++)
    fields[policy].repairLimit = vast ? NO_ROUTE : NONE;
  if (vast) return;
  for (let body = 0, count = pool.count; body < count; body++) {
    const field = fields[policyOf(states[body])];
    const cost = field.search.cost[nodeUnder(x[body], y[body])];
    if (cost > field.repairLimit) field.repairLimit = cost;
  }
}

function isAnyRepairDue(): bool {
  for (let policy = 0; policy < routing.defined; policy++) {
    const field = routing.fields[policy];
    if (field.search.isDone()) continue;
    // Bodies enter, and are jostled outward, so even a repair that has passed them all looks again in each round.
    if (isRoundOfRepairs() || field.urgent) return true;
  }
  return false;
}
