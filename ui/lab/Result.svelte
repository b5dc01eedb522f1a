<script lang="ts">
  import { PHASE_COLORS } from "../../host/tools/compare/colors.ts";
  import type { Comparison, EngineResult } from "../../host/tools/compare/timing-statistics.ts";
  import { PHASES } from "../../host/tools/compare/timed-siege.ts";
  import { maximum, sum } from "../../host/common/statistics.ts";
  import { describeComparison, tablesOf } from "../../host/tools/compare/tables.ts";
  import { formatCount, formatNumber } from "../../host/tools/format.ts";
  import { entriesOf } from "../../host/tools/compare/variants.ts";
  import { titleOf } from "./engine-styles.ts";
  import Table from "./Table.svelte";

  const { comparison }: { comparison: Comparison } = $props();

  const title = $derived(`${formatCount(comparison.bodies)} goblins`);
  const tickMs = ({ phaseMs }: EngineResult): number => sum(Object.values(phaseMs));
  const slowestMs = $derived(maximum(Object.values(comparison.engines).map(tickMs)));
</script>

<section class="panel stack" aria-label={title}>
  <h2>{title}</h2>
  <p>
    {describeComparison(comparison)}
    {#if comparison.hashesEqual}<b>They all ended in the very same state.</b>{/if}
  </p>
  {#each comparison.warnings as warning (warning)}
    <p class="warning"><strong>Warning:</strong> {warning}</p>
  {/each}
  <div class="bars">
    {#each entriesOf(comparison.engines) as [engine, result] (engine)}
      <span>{titleOf(engine, comparison.tickThreads)}</span>
      <span class="bar">
        {#each PHASES as phase (phase)}
          <i
            title={phase}
            style:width="{(100 * result.phaseMs[phase]) / slowestMs}%"
            style:background={PHASE_COLORS[phase]}
          ></i>
        {/each}
      </span>
      <b>{formatNumber(tickMs(result))} ms</b>
    {/each}
  </div>
  <p class="legend">
    {#each PHASES as phase (phase)}
      <small><i class="swatch" style:background={PHASE_COLORS[phase]}></i>{phase}</small>
    {/each}
  </p>
  <details>
    <summary>All the figures</summary>
    <div class="stack">
      {#each tablesOf([comparison]) as { caption, rows } (caption)}<Table {caption} {rows} />{/each}
    </div>
  </details>
</section>

<style>
  p b {
    color: var(--good);
  }

  .warning {
    color: var(--gold);
  }

  .bars {
    display: grid;
    grid-template-columns: max-content 1fr max-content;
    gap: 0.35rem 0.7rem;
    align-items: center;
  }

  .bars b {
    text-align: right;
  }

  .bar {
    display: flex;
    height: 1.1rem;
    overflow: hidden;
    border-radius: 0.2rem;
    background: var(--raised);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
  }

  summary {
    color: var(--gold);
    line-height: var(--target);
    cursor: pointer;
  }

  details .stack {
    gap: 1rem;
  }
</style>
