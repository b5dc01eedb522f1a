<script lang="ts">
  import type { DefenderReport } from "../../../server/protocol/index.ts";
  import type { IconName } from "../../art/icons.ts";
  import { formatNumber } from "../../common/format.ts";
  import { framePoint } from "../../state/report-camera.ts";
  import { reportViewer } from "../../state/report-viewer.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";

  const SHOWN_AT_FIRST = 5;
  const ICONS: Record<DefenderReport["role"], IconName> = {
    hero: "roster",
    tower: "tower",
    building: "build",
    trap: "trap",
    wall: "wall",
    objective: "endgate",
  };

  const { defenders }: { defenders: DefenderReport[] } = $props();
  const mostKills = $derived(Math.max(1, defenders[0]?.kills ?? 0));
  let showsAll = $state(false);
</script>

<div class="row heading">
  <h3 class="grow">Defenders</h3>
  <small class="figure" aria-hidden="true">damage</small>
  <small class="figure" aria-hidden="true">kills</small>
</div>
<ul class="stack">
  {#each showsAll ? defenders : defenders.slice(0, SHOWN_AT_FIRST) as defender (defender.id)}
    {const { name, role, kills, damageDealt, fallen } = $derived(defender)}
    <li class="stack">
      <button
        aria-label="{name}{fallen ? ', fallen' : ''}: {formatNumber(damageDealt)} damage, {formatNumber(
          kills,
        )} kills"
        data-tip={fallen ? "It fell. Show where" : "Show it on the map"}
        style:--share="{(100 * kills) / mostKills}%"
        onclick={() => framePoint((reportViewer.pointed = defender))}
      >
        <Icon name={fallen ? "skull" : ICONS[role]} />
        <span class="grow">{name}</span>
        <span class="figure">{formatNumber(damageDealt)}</span>
        <b class="figure">{formatNumber(kills)}</b>
      </button>
    </li>
  {/each}
</ul>
{#if defenders.length > SHOWN_AT_FIRST}
  <button onclick={() => (showsAll = !showsAll)}>
    {showsAll ? "Show fewer" : `Show all ${formatNumber(defenders.length)}`}
  </button>
{/if}

<style>
  .heading {
    gap: 0.35rem;
    padding-right: 0.45rem;
  }

  ul {
    gap: 0.15rem;
  }

  li button {
    padding-inline: 0.4rem;
    background: linear-gradient(to right, rgb(242 195 91 / 0.2) var(--share), transparent 0) var(--raised);
    font-weight: 500;
    text-align: left;
  }

  .figure {
    min-width: 2.9rem;
    text-align: right;
  }
</style>
