/** `endgate/bots`: the stock bots, and what it takes to write and run another. */
export {
  type Bot,
  type BotCommand,
  command,
  type CommandSequence,
  type GetHorde,
  type GetSnapshot,
} from "./bot.ts";
export {
  BOT_MAX_LIVE_ENEMIES,
  type CampaignStep,
  campaignSteps,
  type OnRefusal,
  playCampaign,
  type WaveAttempt,
} from "./campaign.ts";
export { BotError } from "./checked-commands.ts";
export { BOT_NAMES, type BotName } from "./names.ts";
export { BOTS } from "./registry.ts";
