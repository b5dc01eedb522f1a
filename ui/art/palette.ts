/** What each colour on the map means. */
export const PALETTE = {
  gold: "#f2c35b",
  good: "#8fe388",
  bad: "#ff6252",
  horde: "#ff5a26",
  strain: "#ff1744",
  fire: "#ffd23f",
  poison: "#9be33f",
  rune: "#6df3ff",
  chalk: "#fff6e0",
  night: "#0c0e14",
} as const;

export const healthColor = (share: number): string =>
  share > 0.6 ? PALETTE.good : share > 0.3 ? PALETTE.gold : PALETTE.bad;

/** From the least to the most. Each ramp also rises in lightness, so it reads without its hues. */
export const HEAT_RAMPS = {
  deaths: ["#4b2a9c", "#a03fc4", "#f08bd8", "#fff0fb"],
  damage: ["#8c1410", "#e8421c", "#ffab2e", "#fff6c8"],
} as const;
