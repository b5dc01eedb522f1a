<script lang="ts">
  import { ENGINE_COLORS } from "../../host/tools/compare/colors.ts";
  import type { ComparisonProgress } from "../../host/tools/compare/time-engines.ts";
  import type { Comparison } from "../../host/tools/compare/timing-statistics.ts";
  import { sum } from "../../host/common/statistics.ts";
  import { geometricMean } from "../../host/tools/intervals.ts";
  import { formatNumber } from "../../host/tools/format.ts";
  import { type Variant, variantsFor } from "../../host/tools/compare/variants.ts";
  import { ENGINE_DASHES, titleOf } from "./engine-styles.ts";

  const {
    samples,
    tickThreads,
    final,
  }: { samples: ComparisonProgress[]; tickThreads: number; final?: Comparison } = $props();

  /** On a coarse clock, the first turns may seem to take no time. */
  function speedOf(engine: Variant): string {
    const turnsMs = samples.map(
      ({ ticks, tickMs }, turn) => (tickMs[engine] ?? NaN) * (ticks - (samples[turn - 1]?.ticks ?? 0)),
    );
    const samplesMs = final?.engines[engine]?.samplesMs;
    // In the end the speeds are averaged as the ratios are, so that one over another gives the ratio printed.
    const speed = 1000 / (samplesMs ? geometricMean(samplesMs) : sum(turnsMs) / (samples.at(-1)?.ticks ?? 0));
    return Number.isFinite(speed) ? formatNumber(speed) : "–";
  }
</script>

<dl class={{ four: tickThreads > 1 }}>
  {#each variantsFor(tickThreads) as engine (engine)}
    <div style:color={ENGINE_COLORS[engine]}>
      <dt>
        <svg height="3" aria-hidden="true">
          <line x2="100%" y1="50%" y2="50%" stroke-dasharray={ENGINE_DASHES[engine].join(" ")} />
        </svg>
        {titleOf(engine, tickThreads)}
      </dt>
      <dd>
        <b>{speedOf(engine)}</b> <small>ticks a second</small>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: clamp(0.6rem, 2vw, 1.5rem);
  }

  @media (max-width: 30rem) {
    .four {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
    }
  }

  svg {
    display: block;
    width: 100%;
    margin-bottom: 0.3rem;
    stroke: currentColor;
    stroke-width: 3;
  }

  dt {
    font-weight: 700;
  }

  b {
    display: block;
    font: 700 clamp(1.4rem, 5vw, 2.4rem) / 1.1 var(--display);
  }
</style>
