// A bot of your own: it walls the Endgate in, and spends all the rest on towers.
//   endgate sweep --bot examples/bot/ring-of-towers.js --seeds 1-4 --waves 5
import { BOTS, command } from "endgate/bots";

/** @import { Point, Rect } from "endgate" */

const GAP_METERS = 3;
const CELLS_BETWEEN_TOWERS = 4;

/**
 * The corners of a closed ring round a footprint.
 * @param {Rect} footprint
 * @returns {Point[]}
 */
function ringAround({ x, y, width, height }) {
  const [left, right] = [x - GAP_METERS - 1, x + width + GAP_METERS];
  const [top, bottom] = [y - GAP_METERS - 1, y + height + GAP_METERS];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
  ];
}

/** @type {import("endgate/bots").Bot} */
export default {
  // Called before each wave. A command that is refused changes nothing, so it is safe just to try one.
  *plan(getSnapshot) {
    const relic = getSnapshot().relicOffer?.choices[0];
    if (relic) yield relic.action;
    yield command("building.repair_all", {});
    yield command("building.wall_chain.place", { points: ringAround(getSnapshot().objective.footprint) });

    for (const { x, y } of getSnapshot().wallPieces) {
      if ((x + y) % CELLS_BETWEEN_TOWERS === 0) yield command("building.wall_tower.place", { x, y });
    }
    for (const { buildingId } of getSnapshot().buildings) {
      // A yield gives back whether the command was accepted.
      if (!(yield command("building.upgrade", { buildingId }))) break;
    }
  },

  // Called every two seconds of a wave. The stock commander knows how to use the heroes and their powers.
  fight: BOTS.commander.fight,
};
