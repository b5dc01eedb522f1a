// Steps alone would march the horde in eight straight lines. So each node heads for a landmark, the farthest
// point along its route that it can walk straight at: the goal, or the next corner or change of ground.
import { FIXED_ONE, pair, pairX, pairY } from "../arithmetic";
import { Ints, truncate } from "../platform";
import { centerOf } from "../world/grid";
import { NodeFlag, land } from "../world/passability";
import { settled } from "./search";

/** A flow word is a pair: a heading, scaled by the ground's pace. This one has none: look up the next node, if any. */
export const FLOW_WITHOUT_HEADING = 1;

/** A heading may stray about 48 degrees from its route's first step, and so still makes progress along it. */
const LEAST_ALIGNMENT_SQUARED: f64 = 0.45;

/** Writes the flow of each node just settled, and the landmark that it passes on to the nodes behind it. */
export function writeHeadings(count: i32, next: Ints, landmarks: Ints, flows: Ints, firstFlow: i32): void {
  const nodes = settled.nodes;
  const flags = land.flags;
  const ground = land.ground;
  for (let index = 0; index < count; index++) {
    const node = nodes[index];
    const here = centerOf(node);
    if (((flags[node] as i32) & NodeFlag.Tight) != 0 || next[node] == node) {
      landmarks[node] = here;
      flows[firstFlow + node] = FLOW_WITHOUT_HEADING;
      continue;
    }
    const step = centerOf(next[node]);
    const inherited = landmarks[next[node]];
    const atGroundChange = ((flags[node] as i32) & NodeFlag.GroundChange) != 0;
    const landmark = !atGroundChange && isAligned(here, step, inherited) ? inherited : step;
    landmarks[node] = atGroundChange ? here : landmark;

    const x = (pairX(landmark) - pairX(here)) as f64;
    const y = (pairY(landmark) - pairY(here)) as f64;
    const pace = (FIXED_ONE as f64) / (Math.sqrt(x * x + y * y) * (ground[node] as f64));
    flows[firstFlow + node] = pair(truncate(x * pace), truncate(y * pace)) & ~FLOW_WITHOUT_HEADING;
  }
}

function isAligned(here: i32, step: i32, landmark: i32): bool {
  const stepX = pairX(step) - pairX(here);
  const stepY = pairY(step) - pairY(here);
  const aimX = pairX(landmark) - pairX(here);
  const aimY = pairY(landmark) - pairY(here);
  const along = (stepX * aimX + stepY * aimY) as f64;
  const lengthsSquared = ((stepX * stepX + stepY * stepY) as f64) * ((aimX * aimX + aimY * aimY) as f64);
  return along > 0 && along * along >= LEAST_ALIGNMENT_SQUARED * lengthsSquared;
}
