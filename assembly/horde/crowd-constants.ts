// The physics of the crowd. A body is driven along its route and pushed by its neighbours. The more closely
// it is hemmed in, the less it drives, so pressure cannot build up with the depth of a pile: a million bodies
// stand as far apart as a thousand.
import { METER } from "../abi";

/** Neighbours push within 0.75 m, with a force of d (R^2 - d^2)^4. Softer curves let bodies stack in pairs. */
export const PUSH_RANGE = (METER * 3) >> 2;
/** As a fixed-point fraction of a square metre. */
export const PUSH_RANGE_SQUARED = (METER * 9) >> 4;
/** Bodies tested in each of the three rows of bins. It bounds the work in a heap that a caller has stacked. */
export const NEIGHBORS_PER_ROW = 32;
/** A gentle d (R^2 - d^2) on top spreads a stream sideways before it jams, so a horde rounds rocks as a tide. */
export const SPREAD_SHIFT = 3;
export const PUSH_GAIN_SHIFT = 2;
export const STRONGEST_PUSH = 3000;

/** Crowding sums R^2 - d^2 over the same neighbours and the body itself, shifted to fit 16 bits. */
export const CROWDING_SHIFT = 5;
/** Drive is gone at this crowding, about four bodies a square metre, and whole at `CROWDING_MARGIN_FOR_FULL_SPEED` less. */
export const JAMMED_CROWDING = 2200;
export const CROWDING_MARGIN_FOR_FULL_SPEED = 762;
/** Takes `CROWDING_MARGIN_FOR_FULL_SPEED` to a fixed-point one. */
export const SPEED_PER_CROWDING_MARGIN = 43;

/**
 * The longest step along an axis that pushing can bring about. Only a hastened body's own drive goes beyond it, to
 * 0.9 m at most. A step must stay under a metre, since collision looks one cell ahead.
 */
export const LONGEST_STEP = 15000;
/** Bodies keep their centres this far from solid cells. */
export const BODY_RADIUS = METER >> 2;

/** Each body weaves about its heading, up to 27 degrees either way, in a cycle of 512 ticks. */
export const WEAVE_RATE = 128;
/** A jitter of under a centimetre parts bodies that stand on one spot, and keeps piles from crystallising. */
export const JITTER_SHIFT = 7;
