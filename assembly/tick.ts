import { clock } from "./clock";
import { assault } from "./combat/assault";
import { defend } from "./combat/defence";
import { dropDeliveredEvents, events } from "./combat/events";
import { followLures } from "./combat/lures";
import { stopAtSolids } from "./horde/collision";
import { admitQueued, entrances } from "./horde/entrances";
import { chooseSteps, takeSteps } from "./horde/motion";
import { pool } from "./horde/pool";
import { feelNeighbors } from "./horde/separation";
import { sortHorde } from "./horde/sorting";
import { followFields } from "./horde/steering";
import { repairFields, solveStaleFields } from "./routing/fields";
import { walkHeroes } from "./village/heroes";

export function hasHorde(): bool {
  return pool.count + entrances.queued > 0;
}

/** Bodies stand still until `takeSteps`, so every phase before it can find them by their bins. */
export function runTick(): void {
  dropDeliveredEvents();
  sortHorde();
  walkHeroes();
  if (hasHorde()) {
    solveStaleFields();
    repairFields();
    followFields();
    followLures();
    assault();
    feelNeighbors();
    chooseSteps();
    stopAtSolids();
    admitQueued();
  }
  defend();
  if (pool.count > 0) takeSteps();
  sortHorde();
  clock.tick++;
  events.delivered = true;
}
