// Steps alone would march the horde in eight straight lines. So each node heads for a landmark, the farthest
// point along its route that it can walk straight at: the goal, or the next corner or change of ground.
import { WHOLE, pair, pairX, pairY } from "../arithmetic";
import { Ints, truncate } from "../platform";
import { grid } from "../world/grid";
import { Trait, land } from "../world/land";
import { settled } from "./search";

/** A flow word is a pair: a heading, scaled by the ground's pace. This one has none: look up the next node, if any. */
export const TIGHT_FLOW = 1;

/** A heading may stray about 48 degrees from its route's first step, and so still makes progress along it. */
const LEAST_ALIGNMENT_SQUARED: f64 = 0.45;

/** Writes the flow of each node just settled, and the landmark that it passes on to the nodes behind it. */
export function chartSettled(count: i32, next: Ints, landmarks: Ints, flows: Ints, firstFlow: i32): void {
  const nodes = settled.nodes;
  const center = grid.center;
  const traits = land.traits;
  const ground = land.ground;
  for (let index = 0; index < count; index++) {
    const node = nodes[index];
    const here = center[node];
    if (((traits[node] as i32) & Trait.Tight) != 0 || next[node] == node) {
      landmarks[node] = here;
      flows[firstFlow + node] = TIGHT_FLOW;
      continue;
    }
    const step = center[next[node]];
    const inherited = landmarks[next[node]];
    const onVerge = ((traits[node] as i32) & Trait.Verge) != 0;
    const landmark = !onVerge && isAligned(here, step, inherited) ? inherited : step;
    landmarks[node] = onVerge ? here : landmark;

    const x = offsetX(here, landmark);
    const y = offsetY(here, landmark);
    const pace = (WHOLE as f64) / (Math.sqrt(x * x + y * y) * (ground[node] as f64));
    flows[firstFlow + node] = pair(truncate(x * pace), truncate(y * pace)) & ~TIGHT_FLOW;
  }
}

function offsetX(from: i32, to: i32): f64 {
  const offset = pairX(to) - pairX(from);
  return offset as f64;
}

function offsetY(from: i32, to: i32): f64 {
  const offset = pairY(to) - pairY(from);
  return offset as f64;
}

function isAligned(here: i32, step: i32, landmark: i32): bool {
  const stepX = offsetX(here, step);
  const stepY = offsetY(here, step);
  const aimX = offsetX(here, landmark);
  const aimY = offsetY(here, landmark);
  const along = stepX * aimX + stepY * aimY;
  const lengthsSquared = (stepX * stepX + stepY * stepY) * (aimX * aimX + aimY * aimY);
  return along > 0 && along * along >= LEAST_ALIGNMENT_SQUARED * lengthsSquared;
}
