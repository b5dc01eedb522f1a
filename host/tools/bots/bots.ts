import type { Bot, Look, Turn } from "./bot.ts";
import { BUILDER, FUNNEL, TURTLE } from "./strategies.ts";
import type { BotName } from "./names.ts";
import { strategist } from "./strategy-bot.ts";

function* obeyGuidance(look: Look): Turn {
  for (;;) {
    const { commandId: method, params } = look().guidance;
    if (!method || !params || method === "wave.start_next") return;
    if (!(yield { method, params })) throw new Error(`The guide advised ${method}, which was refused.`);
  }
}

export const BOTS: Record<BotName, Bot> = {
  idle: { *plan() {} },
  guided: { plan: obeyGuidance },
  turtle: strategist(TURTLE),
  funnel: strategist(FUNNEL),
  builder: strategist(BUILDER),
};
