/** Apart from the bots themselves, so that a command line can list them without loading the game. */
export const BOT_NAMES = [
  "idle",
  "guided",
  "turtle",
  "funnel",
  "slab",
  "builder",
  "commander",
  "commander-fire",
  "commander-blasts",
  "commander-arrows",
] as const;

export type BotName = (typeof BOT_NAMES)[number];
