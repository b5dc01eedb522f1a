import { Phase } from "../abi";
import { clock } from "../clock";
import { areas } from "../combat/areas";
import { assault } from "../combat/goblin-actions";
import { clearStrain, crushStructures } from "../combat/crush";
import { defend } from "../combat/defender-actions";
import { updateAreas } from "../combat/impact-delivery";
import { dropDeliveredEvents, events } from "../combat/display-events";
import { followLures, strikePassingHeroes } from "../combat/lures";
import { fleeIfBeaten } from "../combat/morale";
import { expireBarriers } from "../combat/powers";
import { listShotTargets } from "../combat/shooting";
import { updateStatuses } from "../combat/status-updates";
import { stopAtSolids } from "../horde/collision";
import { admitQueued, entrances } from "../horde/entrances";
import { chooseSteps } from "../horde/motion";
import { pool } from "../horde/pool";
import { limitRouteRepairs } from "../horde/route-repair-limits";
import { sortHorde, stepAndSortHorde } from "../horde/sorting";
import { followFields } from "../horde/steering";
import { repairFields, solveStaleFields } from "../routing/fields";
import { walkHeroes } from "../village/heroes";

export function hasGoblinsLeft(): bool {
  return pool.count + entrances.queued > 0;
}

/** Bodies stand still until the last phase, so every phase before it can find them by their bins. */
export function runNextPhase(): void {
  switch (clock.phase++) {
    case Phase.Routing:
      dropDeliveredEvents();
      sortHorde();
      walkHeroes();
      // An area may yet change a structure, and what follows must not depend on whether anyone asked the way.
      if (hasGoblinsLeft() || areas.count > 0) solveStaleFields();
      limitRouteRepairs();
      repairFields();
      fleeIfBeaten();
      break;
    case Phase.Steering:
      followFields();
      break;
    case Phase.Assault:
      updateStatuses();
      followLures();
      listShotTargets();
      assault();
      strikePassingHeroes();
      break;
    case Phase.Separation:
      chooseSteps();
      break;
    case Phase.Collision:
      stopAtSolids();
      break;
    case Phase.Defence:
      admitQueued();
      defend();
      crushStructures();
      expireBarriers();
      updateAreas();
      break;
    case Phase.Sorting:
      stepAndSortHorde();
      if (pool.count == 0) clearStrain();
      events.delivered = true;
      clock.endTick();
      break;
  }
}
