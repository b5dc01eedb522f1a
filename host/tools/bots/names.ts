/** Apart from the bots themselves, so that a command line can list them without loading the game. */
export const BOT_NAMES = ["idle", "guided", "turtle", "funnel", "builder"] as const;

export type BotName = (typeof BOT_NAMES)[number];
