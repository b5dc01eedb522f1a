import { type BotName, BOTS, playCampaign } from "../../../../host/tools/bots/index.ts";

/** Lets the bot play on until it clears this wave or gives up. */
export const attemptsOf = (game, bot: BotName, lastWave: number) => playCampaign(game, BOTS[bot], lastWave);
