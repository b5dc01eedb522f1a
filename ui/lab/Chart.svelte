<script lang="ts">
  import uPlot from "uplot";
  import { ENGINE_COLORS } from "../../host/tools/compare/colors.ts";
  import type { ComparisonProgress } from "../../host/tools/compare/time-engines.ts";
  import { DEFAULT_PLAN } from "../../host/tools/compare/plan.ts";
  import { variantsFor } from "../../host/tools/compare/variants.ts";
  import { ENGINE_DASHES } from "./engine-styles.ts";

  const { samples }: { samples: ComparisonProgress[] } = $props();

  /** One that is not raced has no line. */
  const VARIANTS = variantsFor(Infinity);
  const ALL_TICKS = DEFAULT_PLAN.ticks * DEFAULT_PLAN.runs;
  const AXIS: uPlot.Axis = {
    stroke: "#bdb5a2",
    font: '500 14px "Alegreya Sans", sans-serif',
    grid: { stroke: "#fff4dc14", width: 1 },
    ticks: { show: false },
  };

  let width = $state(0);
  let height = $state(0);
  let plot: uPlot | undefined = $state.raw();

  function draw(target: HTMLElement): () => void {
    const series = VARIANTS.map((engine) => ({
      stroke: ENGINE_COLORS[engine],
      fill: `${ENGINE_COLORS[engine]}0d`,
      dash: ENGINE_DASHES[engine].map((length) => length * devicePixelRatio),
      width: 2,
      points: { show: false },
    }));
    const options: uPlot.Options = {
      width: 0,
      height: 0,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: [0, ALL_TICKS] },
        y: { range: (_plot, _min, max) => [0, 1.1 * (max || 1)] },
      },
      axes: [
        { ...AXIS, size: 28, incrs: [DEFAULT_PLAN.ticks / 2, DEFAULT_PLAN.ticks] },
        { ...AXIS, size: 40 },
      ],
      series: [{}, ...series],
    };
    const made = (plot = new uPlot(options, [], target));
    return () => made.destroy();
  }

  $effect(() => plot?.setSize({ width, height }));
  $effect(() =>
    plot?.setData([
      samples.map(({ ticks }) => ticks),
      ...VARIANTS.map((engine) => samples.map(({ tickMs }) => tickMs[engine] ?? null)),
    ]),
  );
</script>

<div
  role="img"
  aria-label="Milliseconds a tick on each engine, as the race goes on"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach draw}
></div>

<style>
  div {
    height: clamp(12rem, 32vh, 20rem);
    overflow: hidden;
  }
</style>
