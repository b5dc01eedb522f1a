/** A whole number as the player reads it. */
export const figure = (value: number): string => Math.round(value).toLocaleString("en-US");

/** A speed of play, however slow. */
export const pace = (speed: number): string =>
  `${speed.toLocaleString("en-US", { maximumSignificantDigits: 2 })}×`;

const conjunction = new Intl.ListFormat("en-GB");

export const listed = (items: readonly string[]): string => conjunction.format(items);

const TICKS_PER_SECOND = 20;

export const secondsOf = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);
