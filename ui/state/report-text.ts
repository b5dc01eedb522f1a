import type { GoblinReport, Snapshot, TimelineWave, WaveReport } from "../../server/protocol/index.ts";
import { formatList, formatNumber, pluralize } from "../common/format.ts";

export function describeOutcome({ outcome }: WaveReport, isRehearsal: boolean): string {
  if (outcome === "cleared") return isRehearsal ? "The Endgate would hold" : "The Endgate held";
  return isRehearsal ? "The Endgate would fall" : "The Endgate fell";
}

export const waveName = ({ wave, attempt }: Pick<TimelineWave, "wave" | "attempt">): string =>
  attempt > 1 ? `Wave ${wave}, attempt ${attempt}` : `Wave ${wave}`;

/** Of the fight that is planned or under way. */
export function battleName({ run, waveIntel, nextTide }: Snapshot): string {
  if (run.drill) return "Practice drill";
  return waveIntel.isTide && nextTide ? nextTide.name : `Wave ${run.currentWave}`;
}

export function describeCrush({ crush: { damageDealt, destroyed } }: WaveReport): string {
  const felled = destroyed > 0 ? `, and brought down ${pluralize(destroyed, "structure")}` : "";
  return `The weight of the horde dealt ${formatNumber(damageDealt)} damage${felled}.`;
}

/** What one kind of goblin did to the village, as a sentence or two. */
export function describeDamage({ destroyed, damageDealt }: GoblinReport): string {
  const felled = [
    destroyed.wall > 0 && `${formatNumber(destroyed.wall)} m of wall`,
    destroyed.gate > 0 && pluralize(destroyed.gate, "gate"),
    destroyed.tower > 0 && pluralize(destroyed.tower, "tower"),
    destroyed.building > 0 && pluralize(destroyed.building, "building"),
    destroyed.hero > 0 && pluralize(destroyed.hero, "hero", "heroes"),
  ].filter((part) => part !== false);
  const sentences = [
    felled.length > 0 && `Brought down ${formatList(felled)}.`,
    damageDealt.objective > 0 && `Dealt ${formatNumber(damageDealt.objective)} to the Endgate.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Destroyed nothing.";
}
