<!-- Chooses what the map shows of a wave, and explains it. -->
<script lang="ts">
  import type { WaveReport } from "../../../server/protocol/index.ts";
  import { HEAT_RAMPS } from "../../art/palette.ts";
  import { formatNumber } from "../../common/format.ts";
  import { reportViewer } from "../../state/report-viewer.svelte.ts";

  const CHOICES = [
    ["deaths", "Deaths"],
    ["damage", "Damage"],
    ["leaks", "Leaks"],
  ] as const;
  const HEAT_LEGENDS = {
    deaths: { some: "goblins slain", none: "No goblin was slain." },
    damage: { some: "damage taken", none: "The village took no damage." },
  };

  const { report }: { report: WaveReport } = $props();
  const { overlay } = $derived(reportViewer);
</script>

<div class="row choices" role="group" aria-label="On the map">
  {#each CHOICES as [choice, name] (choice)}
    <button class="grow" aria-pressed={overlay === choice} onclick={() => (reportViewer.overlay = choice)}>
      {name}
    </button>
  {/each}
</div>
<small class="row">
  {#if overlay === "leaks"}
    {report.leaks.length > 0
      ? "The ways by which goblins reached the Endgate."
      : "No goblin was seen at the Endgate."}
  {:else if report.heat[overlay].length > 0}
    {const most = $derived(report.heat[overlay].reduce((most, { value }) => Math.max(most, value), 0))}
    0
    <span class="ramp grow" style:background="linear-gradient(to right, {HEAT_RAMPS[overlay].join()})"></span>
    {formatNumber(most)}
    {HEAT_LEGENDS[overlay].some} in {report.heat.tileMeters} × {report.heat.tileMeters} m
  {:else}
    {HEAT_LEGENDS[overlay].none}
  {/if}
</small>

<style>
  .choices {
    gap: 0.2rem;
  }

  .ramp {
    height: 0.5rem;
    border-radius: 1rem;
  }
</style>
