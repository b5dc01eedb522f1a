/** How thinly a view that holds too many bodies is sampled. */

/** A view that holds more gets a sample. Twenty deltas of this many fit a client's bytes a second. */
export const MAX_BODIES_IN_VIEW = 24_000;
/** A sample gets finer only with this much room, so that it does not flicker at the limit. */
const REFINE_BELOW = 0.8 * MAX_BODIES_IN_VIEW;

/** The power of two to thin this many bodies by, given the one in use. */
export function chooseSampling(inView: number, current: number): number {
  let sampling = current;
  while (inView / sampling > MAX_BODIES_IN_VIEW) sampling *= 2;
  while (sampling > 1 && inView / (sampling / 2) <= REFINE_BELOW) sampling /= 2;
  return sampling;
}
