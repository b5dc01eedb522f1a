export interface Spread {
  median: number;
  min: number;
  max: number;
}

export const sum = (samples: readonly number[]): number => samples.reduce((total, next) => total + next, 0);

export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;

/** By nearest rank, so it is always one of the samples. */
export function percentile(samples: readonly number[], share: number): number {
  return Float64Array.from(samples).sort()[Math.ceil(share * samples.length) - 1] ?? NaN;
}

export function median(samples: readonly number[]): number {
  const sorted = Float64Array.from(samples).sort();
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

export function spread(samples: readonly number[]): Spread {
  return { median: median(samples), min: Math.min(...samples), max: Math.max(...samples) };
}

export const highest = (samples: readonly number[]): number =>
  samples.reduce((most, next) => Math.max(most, next), 0);

/** Thins a series for a chart. It keeps the highest value of each stretch, so that no spike is lost. */
export function peaks(series: readonly number[], maxPoints = 600): number[] {
  const stretch = Math.ceil(series.length / maxPoints);
  return Array.from({ length: Math.ceil(series.length / stretch) }, (_, point) =>
    highest(series.slice(point * stretch, (point + 1) * stretch)),
  );
}
