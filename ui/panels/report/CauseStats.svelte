<!-- What killed the horde, and what its weight did. -->
<script lang="ts">
  import type { KillCause, WaveReport } from "../../../server/protocol/index.ts";
  import type { IconName } from "../../art/icons.ts";
  import { formatNumber } from "../../common/format.ts";
  import { describeCrush } from "../../state/report-text.ts";
  import Icon from "../../widgets/Icon.svelte";

  const CAUSES: Record<KillCause, { name: string; icon: IconName }> = {
    weapon: { name: "Weapons", icon: "weapon" },
    fire: { name: "Fire", icon: "fire" },
    poison: { name: "Poison", icon: "poison" },
    trap: { name: "Traps", icon: "trap" },
    power: { name: "Powers", icon: "power" },
    goblin: { name: "Their own bombs", icon: "bomb" },
    reaction: { name: "Relics", icon: "power" },
  };

  const { report }: { report: WaveReport } = $props();
  const rows = $derived(
    [
      ...(Object.keys(CAUSES) as KillCause[])
        .map((cause) => ({ ...CAUSES[cause], bodies: report.causes[cause].kills }))
        .sort((a, b) => b.bodies - a.bodies),
      { name: "Fled", icon: "fled" as const, bodies: report.fled },
    ].filter(({ bodies }) => bodies > 0),
  );
</script>

{#if rows.length > 0}
  <h3>How the horde ended</h3>
  <ul class="stack">
    {#each rows as { name, icon, bodies } (name)}
      <li class="row" style:--share="{(100 * bodies) / (report.killed + report.fled)}%">
        <Icon name={icon} /><span class="grow">{name}</span><b>{formatNumber(bodies)}</b>
      </li>
    {/each}
  </ul>
{/if}
{#if report.crush.damageDealt > 0}
  <p class="row"><Icon name="crush" /><small class="grow">{describeCrush(report)}</small></p>
{/if}

<style>
  ul {
    gap: 0.15rem;
  }

  li {
    padding: 0.15rem 0.45rem;
    border-radius: 0.3rem;
    background: linear-gradient(to right, rgb(242 195 91 / 0.2) var(--share), transparent 0);
  }

  p {
    --icon: 1.6rem;
  }
</style>
