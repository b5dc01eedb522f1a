export interface Spread {
  median: number;
  min: number;
  max: number;
}

export type Percentiles = Record<"p50" | "p99" | "max", number>;

export function sumBy<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The first of those with the highest score. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The lowest score first, and ties in their order. Each item is scored once. */
export function sortedBy<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => a.score - b.score)
    .map(({ item }) => item);
}

export const sum = (samples: readonly number[]): number => sumBy(samples, (sample) => sample);

export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;

/** By nearest rank, so it is always one of the samples. */
export function percentile(samples: readonly number[], share: number): number {
  return Float64Array.from(samples).sort()[Math.ceil(share * samples.length) - 1] ?? NaN;
}

/** The median, the 99th percentile and the highest, by nearest rank. */
export function percentiles(
  samples: readonly number[],
  round = (value: number): number => value,
): Percentiles {
  const at = (share: number): number => round(percentile(samples, share));
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

export function median(samples: readonly number[]): number {
  const sorted = Float64Array.from(samples).sort();
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

export function spreadOf(samples: readonly number[]): Spread {
  return { median: median(samples), min: Math.min(...samples), max: Math.max(...samples) };
}

/** Of samples that are not negative; 0 if there are none. */
export const maximum = (samples: readonly number[]): number =>
  samples.reduce((most, next) => Math.max(most, next), 0);

/** Thins a series for a chart. It keeps the highest value of each bucket, so that no spike is lost. */
export function downsamplePeaks(series: readonly number[], maxPoints = 600): number[] {
  const bucketSize = Math.ceil(series.length / maxPoints);
  return Array.from({ length: Math.ceil(series.length / bucketSize) }, (_, point) =>
    maximum(series.slice(point * bucketSize, (point + 1) * bucketSize)),
  );
}
