import type { GoblinReport, TimelineWave, WaveReport } from "../../server/protocol/index.ts";
import { figure, listed, secondsOf } from "../widgets/words.ts";

/** Such as 2:05. */
export function clockOf(ticks: number): string {
  const seconds = secondsOf(ticks);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function verdictOf({ outcome }: WaveReport, isRehearsal: boolean): string {
  if (outcome === "cleared") return isRehearsal ? "The Endgate would hold" : "The Endgate held";
  return isRehearsal ? "The Endgate would fall" : "The Endgate fell";
}

export const waveName = ({ wave, attempt }: Pick<TimelineWave, "wave" | "attempt">): string =>
  attempt > 1 ? `Wave ${wave}, attempt ${attempt}` : `Wave ${wave}`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** What one kind of goblin did to the village, as a sentence or two. */
export function harmOf({ destroyed, damageDealt }: GoblinReport): string {
  const felled = [
    destroyed.wall > 0 && `${figure(destroyed.wall)} m of wall`,
    destroyed.gate > 0 && counted(destroyed.gate, "gate"),
    destroyed.tower > 0 && counted(destroyed.tower, "tower"),
    destroyed.building > 0 && counted(destroyed.building, "building"),
    destroyed.hero > 0 && counted(destroyed.hero, "hero", "heroes"),
  ].filter((words) => words !== false);
  const sentences = [
    felled.length > 0 && `Brought down ${listed(felled)}.`,
    damageDealt.objective > 0 && `Dealt ${figure(damageDealt.objective)} to the Endgate.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Destroyed nothing.";
}
