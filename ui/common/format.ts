/** A whole number as the player reads it. */
export const formatNumber = (value: number): string => Math.round(value).toLocaleString("en-US");

/** A speed of play, however slow. */
export const formatGameSpeed = (speed: number): string =>
  `${speed.toLocaleString("en-US", { maximumSignificantDigits: 2 })}×`;

/** Such as ×1.3. */
export const formatMultiplier = (times: number): string =>
  `×${times.toLocaleString("en-US", { maximumFractionDigits: 2 })}`;

const conjunction = new Intl.ListFormat("en-GB");

export const formatList = (items: readonly string[]): string => conjunction.format(items);

const TICKS_PER_SECOND = 20;

export const toSeconds = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);

/** Such as 2:05. */
export function formatTime(ticks: number): string {
  const seconds = toSeconds(ticks);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const pluralize = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
