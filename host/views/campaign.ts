import { byId } from "../../content/lookup.ts";
import { DIFFICULTIES } from "../../content/schemas/campaign.ts";
import { sumBy } from "../common/statistics.ts";
import { tribeOf } from "../rules/campaign.ts";
import { pointsOf, scoreMultiplier, scoreOf } from "../rules/score.ts";
import { nextTide } from "../rules/wave-schedule.ts";
import type { GameState } from "../session/game-state.ts";
import type { RunContext } from "../state/run.ts";
import type { CampaignView, LootingView, SummaryView } from "./campaign-types.ts";
import type { TideView } from "./wave-types.ts";

export function tideView({ content, run }: RunContext): TideView | null {
  const next = nextTide(content, run.currentWave);
  if (!next) return null;
  const { wave, tide } = next;
  const boss = tide.boss === undefined ? null : byId(content.goblins.templates, tide.boss);
  return {
    wave,
    wavesAway: wave - run.currentWave,
    name: tide.name,
    description: tide.description,
    boss: boss && { templateId: boss.id, name: boss.name, description: boss.description },
  };
}

export function campaignView(context: RunContext): CampaignView {
  const { campaign } = context.content;
  if (!campaign) return { difficulties: [], omens: [], tribe: null };
  const tribe = tribeOf(context);
  return {
    difficulties: DIFFICULTIES.map((id) => {
      const { name, description, scorePercent } = campaign.difficulties[id];
      return { id, name, description, scorePercent };
    }),
    omens: campaign.omens.map(({ id, name, description, scorePercent }) => ({
      id,
      name,
      description,
      scorePercent,
    })),
    tribe: tribe && { id: tribe.id, name: tribe.name, description: tribe.description },
  };
}

export function summaryView(context: RunContext): SummaryView {
  const { clears, currentWave } = context.run;
  return {
    won: currentWave > context.content.waves.finalWave,
    score: scoreOf(context),
    points: pointsOf(context),
    multiplier: scoreMultiplier(context),
    killed: sumBy(clears, ({ killed }) => killed),
    ticks: sumBy(clears, ({ ticks }) => ticks),
    firstTries: clears.filter(({ attempts }) => attempts === 1).length,
    losses: sumBy(clears, ({ attempts }) => attempts - 1),
    waves: clears.map((clear) => ({ ...clear })),
  };
}

export function lootingViews({ battle }: GameState): LootingView[] {
  return [...(battle?.looting.shares() ?? [])]
    .filter(([, share]) => share > 0)
    .map(([zoneId, share]) => ({ zoneId, share: Math.floor(100 * share) / 100 }));
}
