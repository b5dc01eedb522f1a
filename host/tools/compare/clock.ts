/** Milliseconds from any fixed moment. */
export type Clock = () => number;

const STEPS_WATCHED = 5;

/**
 * The least that a clock moves by. Browsers round theirs, to anything from 5 µs to 100 ms. An interruption can only
 * make a step look longer, so the shortest of a few is the true one.
 */
export function measureClockStep(nowMs: Clock): number {
  const stepsMs: number[] = [];
  for (let lastMs = nowMs(); stepsMs.length < STEPS_WATCHED;) {
    const readMs = nowMs();
    if (readMs > lastMs) stepsMs.push(readMs - lastMs);
    lastMs = readMs;
  }
  return Number(Math.min(...stepsMs).toPrecision(3));
}

/** A whole run took less than a step of the clock, so it has no time to compare. */
export class CoarseClockError extends Error {}
