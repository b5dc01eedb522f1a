/** 95% confidence intervals for ratios of time. */
import { mean, sumBy } from "../common/statistics.ts";

export interface Interval {
  low: number;
  high: number;
}

/** The 97.5th percentile of the normal distribution, and of Student's t for 1 to 10 degrees of freedom. */
const Z = 1.96;
const T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** Past the table, the first terms of its expansion about the normal are right to a thousandth. */
const studentT = (degrees: number): number =>
  T[degrees - 1] ?? Z + 2.372 / degrees + 2.823 / (degrees * degrees) + 2.556 / degrees ** 3;

// eslint-disable-next-line no-restricted-properties -- A measurement is no part of a game.
export const { exp, log } = Math;

/** Unlike a median or a plain mean, that of a product of ratios is the product of theirs. */
export const geometricMean = (ratios: readonly number[]): number => exp(mean(ratios.map(log)));

/** For the geometric mean of independent samples: Student's, on their logarithms. Null for a single sample. */
export function geometricMeanInterval(ratios: readonly number[]): Interval | null {
  const degrees = ratios.length - 1;
  if (degrees < 1) return null;
  const logs = ratios.map(log);
  const center = mean(logs);
  const variance = sumBy(logs, (sample) => (sample - center) ** 2) / degrees;
  const margin = studentT(degrees) * Math.sqrt(variance / ratios.length);
  return { low: exp(center - margin), high: exp(center + margin) };
}

/**
 * For the factor from one set of times to another, unpaired: the Mann-Whitney interval, which goes by ranks and so
 * assumes no bell curve. Null if the samples are too few for one; four of each are enough.
 */
export function slowdownInterval(before: readonly number[], after: readonly number[]): Interval | null {
  const ratios = Float64Array.from(after.flatMap((ms) => before.map((earlierMs) => ms / earlierMs))).sort();
  const deviation = Math.sqrt((ratios.length * (before.length + after.length + 1)) / 12);
  const rank = Math.floor(ratios.length / 2 - Z * deviation);
  return rank < 1 ? null : { low: ratios[rank - 1] as number, high: ratios.at(-rank) as number };
}

export const formatInterval = ({ low, high }: Interval): string => `${low.toFixed(2)} to ${high.toFixed(2)}`;
