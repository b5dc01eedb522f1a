import { byId } from "../../content/lookup.ts";
import { nextTide } from "../rules/wave-schedule.ts";
import type { RunContext } from "../state/run.ts";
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
