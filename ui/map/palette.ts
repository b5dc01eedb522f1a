/** What each colour on the map means. */
export const PALETTE = {
  gold: "#f2c35b",
  good: "#8fe388",
  bad: "#ff6252",
  horde: "#ff5a26",
  rune: "#6df3ff",
  chalk: "#fff6e0",
  night: "#0c0e14",
} as const;

export const healthColor = (share: number): string =>
  share > 0.6 ? PALETTE.good : share > 0.3 ? PALETTE.gold : PALETTE.bad;
