import { median } from "../../../host/common/statistics.ts";
import type { Row } from "../../../host/tools/compare/tables.ts";
import { TICKS_PER_SECOND } from "../../../host/engine/built/abi.ts";
import { grouped } from "../../cli/option-parsers.ts";
import type { SweepRun } from "../sweep/shape.ts";
import type { Summary } from "../sweep/summary.ts";
import { barChart, legend, lineChart } from "./charts.ts";
import type { Html } from "./html.ts";
import { page, section, table } from "./page.ts";

const FIRST_TRY = { name: "cleared at the first try", color: "#8fe388" };
const RETRIED = { name: "cleared after a loss", color: "#f2c35b" };
const LOST = { name: "gave up here", color: "#d4477e" };

export interface Sweep {
  options: { bot: string; engine: string; content?: string };
  runs: SweepRun[];
  summary: Summary;
  /** The sentence and the table that the command prints. */
  verdict: string;
  rows: Row[];
}

type Attempt = SweepRun["attempts"][number];

/** For each wave from the first, the attempts of every run that came to it. */
function byWave(runs: SweepRun[]): Attempt[][][] {
  const waves: Attempt[][][] = [];
  for (const { attempts } of runs) {
    for (const wave of new Set(attempts.map(({ wave }) => wave))) {
      (waves[wave - 1] ??= []).push(attempts.filter((attempt) => attempt.wave === wave));
    }
  }
  return waves;
}

function fateChart(waves: Attempt[][][]): Html {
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
      text: `${grouped(cleared.length)} of ${grouped(runs.length)}`,
    };
  });
  return barChart("Runs that cleared it, of those that came to it", bars);
}

export function sweepPage({ options, runs, summary, verdict, rows }: Sweep): Html {
  const waves = byWave(runs);
  const medianChart = (caption: string, color: string, valueOf: (attempt: Attempt) => number): Html => {
    const values = waves.map((wave) => median(wave.flat().map(valueOf)));
    return lineChart(caption, [{ name: caption, color, values }], ["wave 1", `wave ${waves.length}`]);
  };
  const content = options.content === undefined ? "the stock content" : `the content in ${options.content}`;
  return page({
    title: `Sweep of the ${options.bot} bot`,
    summary: verdict,
    headlines: {
      "Runs won": `${grouped(summary.wins)} of ${grouped(runs.length)}`,
      "Waves cleared, on average": summary.wavesCleared.mean.toFixed(1),
      "Waves lost": grouped(summary.failures),
      "Largest horde": grouped(summary.liveMax),
    },
    sections: [
      section(
        "How far it gets",
        "A bot gives up after three losses on one wave.",
        legend([FIRST_TRY, RETRIED, LOST]),
        fateChart(waves),
      ),
      section(
        "Wave by wave",
        "The median of all attempts.",
        medianChart("Seconds of game time", "#6df3ff", ({ ticks }) => ticks / TICKS_PER_SECOND),
        medianChart("Most goblins on the field at once", "#ff7a59", ({ liveMax }) => liveMax),
      ),
      section("Runs", "One for each seed.", table(rows)),
    ],
    footer: `Bot runs on ${options.engine}, with ${content}.`,
  });
}
