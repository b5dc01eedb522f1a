import { BOTS } from "../../../../host/tools/bots/registry.ts";
import { campaignSteps } from "../../../../host/tools/bots/campaign.ts";
import type { BotName } from "../../../../host/tools/bots/names.ts";

/** Lets the bot play on until it clears this wave or gives up. */
export function attemptsOf(game, bot: BotName, lastWave: number) {
  return [...campaignSteps(game, BOTS[bot], lastWave)].flatMap((step) =>
    "attempt" in step ? step.attempt : [],
  );
}
