import type { Bot, CommandSequence, GetSnapshot } from "./bot.ts";
import type { BotName } from "./names.ts";
import {
  ARROW_COMMANDER,
  BLAST_COMMANDER,
  BUILDER,
  COMMANDER,
  FIRE_COMMANDER,
  FUNNEL,
  SLAB,
  TURTLE,
} from "./strategies.ts";
import { createStrategyBot } from "./strategy-bot.ts";

function* followGuidance(getSnapshot: GetSnapshot): CommandSequence {
  for (;;) {
    const { commandId: method, params } = getSnapshot().guidance;
    if (!method || !params || method === "wave.start_next") return;
    if (!(yield { method, params })) throw new Error(`The guide advised ${method}, which was refused.`);
  }
}

export const BOTS: Record<BotName, Bot> = {
  idle: { *plan() {} },
  guided: { plan: followGuidance, fight: followGuidance },
  turtle: createStrategyBot(TURTLE),
  funnel: createStrategyBot(FUNNEL),
  slab: createStrategyBot(SLAB),
  builder: createStrategyBot(BUILDER),
  commander: createStrategyBot(COMMANDER),
  "commander-fire": createStrategyBot(FIRE_COMMANDER),
  "commander-blasts": createStrategyBot(BLAST_COMMANDER),
  "commander-arrows": createStrategyBot(ARROW_COMMANDER),
};
