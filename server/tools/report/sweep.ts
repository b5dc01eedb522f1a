import { median } from "../../../host/common/statistics.ts";
import { TICKS_PER_SECOND } from "../../../host/engine/index.ts";
import type { WaveAttempt } from "../../../host/tools/bots/campaign.ts";
import { formatCount, type TableRow } from "../../../host/tools/format.ts";
import type { SweepRun } from "../sweep/run.ts";
import type { SweepSummary } from "../sweep/summary.ts";
import { barChart, legend, lineChart } from "./charts.ts";
import type { Html } from "./html.ts";
import { page, section, table } from "./page.ts";

const FIRST_TRY = { name: "cleared at the first try", color: "#8fe388" };
const RETRIED = { name: "cleared after a loss", color: "#f2c35b" };
const KILLS = { name: "kills", color: "#ff7a59" };
const LOST = { name: "gave up here", color: "#d4477e" };

export interface SweepReport {
  options: { bot: string; difficulty: string; engine: string; content?: string[] };
  runs: SweepRun[];
  summary: SweepSummary;
  /** The sentence and the table that the command prints. */
  sentence: string;
  rows: TableRow[];
}

/** For each wave from the first, the attempts of every run that came to it. */
function byWave(runs: SweepRun[]): WaveAttempt[][][] {
  const waves: WaveAttempt[][][] = [];
  for (const { attempts } of runs) {
    for (const wave of new Set(attempts.map(({ wave }) => wave))) {
      (waves[wave - 1] ??= []).push(attempts.filter((attempt) => attempt.wave === wave));
    }
  }
  return waves;
}

function outcomeChart(waves: WaveAttempt[][][]): Html {
  const bars = waves.map((runs, index) => {
    const cleared = runs.filter((attempts) => attempts.some(({ cleared }) => cleared));
    const retried = cleared.filter((attempts) => attempts.length > 1).length;
    const parts = [
      { ...FIRST_TRY, value: cleared.length - retried },
      { ...RETRIED, value: retried },
      { ...LOST, value: runs.length - cleared.length },
    ];
    return {
      label: `Wave ${index + 1}`,
      parts,
      text: `${formatCount(cleared.length)} of ${formatCount(runs.length)}`,
    };
  });
  return barChart("Runs that cleared it, of those that came to it", bars);
}

function killChart({ killShares }: SweepSummary): Html {
  const bars = Object.entries(killShares).map(([kind, share]) => ({
    label: kind,
    parts: [{ ...KILLS, value: share }],
    text: `${(100 * share).toFixed(1)}%`,
  }));
  return barChart("Share of all kills, by kind of defender", bars);
}

export function sweepPage({ options, runs, summary, sentence, rows }: SweepReport): Html {
  const waves = byWave(runs);
  const medianChart = (caption: string, color: string, valueOf: (attempt: WaveAttempt) => number): Html => {
    const values = waves.map((wave) => median(wave.flat().map(valueOf)));
    return lineChart(caption, [{ name: caption, color, values }], ["wave 1", `wave ${waves.length}`]);
  };
  const content =
    options.content === undefined ? "the stock content" : `the content in ${options.content.join(", ")}`;
  return page({
    title: `Sweep of the ${options.bot} bot`,
    summary: sentence,
    headlines: {
      "Runs won": `${formatCount(summary.wins)} of ${formatCount(runs.length)}`,
      "Waves cleared, on average": summary.wavesCleared.mean.toFixed(1),
      "Waves lost": formatCount(summary.failures),
      "Best score": formatCount(summary.score.max),
      "Largest horde": formatCount(summary.liveMax),
    },
    sections: [
      section(
        "How far it gets",
        "A bot gives up after three losses on one wave.",
        legend([FIRST_TRY, RETRIED, LOST]),
        outcomeChart(waves),
      ),
      section(
        "Wave by wave",
        "The median of all attempts.",
        medianChart("Seconds of game time", "#6df3ff", ({ ticks }) => ticks / TICKS_PER_SECOND),
        medianChart("Most goblins on the field at once", "#ff7a59", ({ liveMax }) => liveMax),
      ),
      section(
        "Who kills",
        `No goblin died in ${Math.round(100 * summary.shareWithoutKill)}% of the seconds of combat.`,
        killChart(summary),
      ),
      section("Runs", "One for each seed.", table(rows)),
    ],
    footer: `Bot runs on ${options.engine}, at ${options.difficulty}, with ${content}.`,
  });
}
