// The one question that the planned wave asks of the village, from no more than the scouts have told.
import type { GoblinTemplateView, Snapshot } from "../../server/protocol/index.ts";

export interface WaveQuestion {
  text: string;
  /** What beats the goblin that it names. */
  fears: string | null;
}

/** A wave's description ends in its question, if it has one. */
export function splitDescription(description: string | null): { account: string; question: string } {
  const [, account = "", question = ""] = /^(.*?)([^.!?]*\?)?$/s.exec(description ?? "") ?? [];
  return { account, question: question.trim() };
}

/** It calls for more than a wall and towers. */
const isSpecialist = (goblin: GoblinTemplateView): boolean =>
  goblin.shot !== null ||
  goblin.explosionDamage !== null ||
  goblin.wallDamagePerSecond > 2 * goblin.damagePerSecond ||
  goblin.flies ||
  Object.keys(goblin.resistances).length > 0;

function questionOfSides({ pressure }: Snapshot["waveIntel"]): string {
  const sides = Object.entries(pressure).flatMap(([side, weight]) => (weight === "none" ? [] : [side]));
  if (sides.length === 1) return `Will the ${sides[0]} side hold?`;
  return sides.length === 2 ? "Can you hold two sides at once?" : "Which side is your weakest?";
}

export function waveQuestion({ wavePlan, waveIntel, nextTide, goblinTemplates }: Snapshot): WaveQuestion {
  const bossId = waveIntel.isTide ? nextTide?.boss?.templateId : undefined;
  const boss = goblinTemplates.find(({ id }) => id === bossId);
  if (boss) return { text: `Can you bring down ${boss.name}?`, fears: boss.fears };
  const { question } = splitDescription(wavePlan.description);
  if (question) return { text: question, fears: null };
  const goblin = goblinTemplates.findLast((it) => waveIntel.templates?.includes(it.id) && isSpecialist(it));
  if (goblin) return { text: `Are you ready for the ${goblin.name}?`, fears: goblin.fears };
  return { text: questionOfSides(waveIntel), fears: null };
}
