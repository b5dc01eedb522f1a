/** No price or reward passes this, so that endless waves keep energy a whole number. */
export const ENERGY_CEILING = 1_000_000_000;

/** `first * factor^steps`, rounded. It multiplies, because runtimes may round a power differently. */
export function compoundGrowth(first: number, factor: number, steps: number, ceiling: number): number {
  let value = first;
  for (let step = 0; step < steps && value < ceiling; step++) value *= factor;
  return Math.round(Math.min(value, ceiling));
}
