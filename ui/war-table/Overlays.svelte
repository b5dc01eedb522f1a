<!-- Chooses what the map shows of a wave, and explains it. -->
<script lang="ts">
  import type { WaveReport } from "../../server/protocol/index.ts";
  import { figure } from "../widgets/words.ts";
  import { HEAT_RAMPS } from "./marks.ts";
  import { study } from "./study.svelte.ts";

  const CHOICES = [
    ["deaths", "Deaths"],
    ["damage", "Damage"],
    ["leaks", "Leaks"],
  ] as const;
  const HEAT_WORDS = {
    deaths: { some: "goblins slain", none: "No goblin was slain." },
    damage: { some: "damage taken", none: "The village took no damage." },
  };

  const { report }: { report: WaveReport } = $props();
  const { overlay } = $derived(study);
</script>

<div class="row choices" role="group" aria-label="On the map">
  {#each CHOICES as [choice, name] (choice)}
    <button class="grow" aria-pressed={overlay === choice} onclick={() => (study.overlay = choice)}>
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
    {figure(most)}
    {HEAT_WORDS[overlay].some} in {report.heat.tileMeters} × {report.heat.tileMeters} m
  {:else}
    {HEAT_WORDS[overlay].none}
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
