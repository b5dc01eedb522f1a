import { Phase } from "../abi";
import { clock } from "../clock";
import { assault } from "../combat/assault";
import { defend } from "../combat/defence";
import { dropDeliveredEvents, events } from "../combat/events";
import { followLures, strikePassingHeroes } from "../combat/lures";
import { stopAtSolids } from "../horde/collision";
import { admitQueued, entrances } from "../horde/entrances";
import { limitRouteRepairs } from "../horde/route-repair-limits";
import { chooseSteps, takeSteps } from "../horde/motion";
import { pool } from "../horde/pool";
import { computeSeparation } from "../horde/separation";
import { sortHorde } from "../horde/sorting";
import { followFields } from "../horde/steering";
import { repairFields, solveStaleFields } from "../routing/fields";
import { walkHeroes } from "../village/heroes";

export function hasHorde(): bool {
  return pool.count + entrances.queued > 0;
}

/** Bodies stand still until the last phase, so every phase before it can find them by their bins. */
export function runNextPhase(): void {
  switch (clock.phase++) {
    case Phase.Routing:
      dropDeliveredEvents();
      sortHorde();
      walkHeroes();
      if (hasHorde()) solveStaleFields();
      limitRouteRepairs();
      repairFields();
      break;
    case Phase.Steering:
      followFields();
      break;
    case Phase.Assault:
      followLures();
      assault();
      strikePassingHeroes();
      break;
    case Phase.Separation:
      computeSeparation();
      break;
    case Phase.Collision:
      chooseSteps();
      stopAtSolids();
      break;
    case Phase.Defence:
      admitQueued();
      defend();
      break;
    case Phase.Sorting:
      takeSteps();
      sortHorde();
      events.delivered = true;
      clock.endTick();
      break;
  }
}
