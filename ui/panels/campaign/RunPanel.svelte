<!-- What sets this run apart: its next Tide, tribe, landform, difficulty, omens, relics and score. -->
<script lang="ts">
  import type { IconName } from "../../art/icons.ts";
  import { formatMultiplier, formatNumber } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { frameWithVillage } from "../../state/report-camera.ts";
  import { setupOf } from "../../state/run-setup.ts";
  import Icon from "../../widgets/Icon.svelte";
  import SidePanel from "../../widgets/SidePanel.svelte";
  import HeldRelics from "./HeldRelics.svelte";
  import TideDetails from "./TideDetails.svelte";

  const { run, campaign, map, nextTide, relics } = $derived(connection.game);
  const { difficulty, omens } = $derived(setupOf(connection.game));
</script>

{#snippet fact(icon: IconName, it: { name: string; description: string; scorePercent?: number })}
  <div>
    <h3 class="row">
      <Icon name={icon} /><span class="grow">{it.name}</span>
      {#if it.scorePercent !== undefined}<small>score {formatMultiplier(it.scorePercent / 100)}</small>{/if}
    </h3>
    <small>{it.description}</small>
  </div>
{/snippet}

<SidePanel title="This run">
  {#if nextTide}<TideDetails tide={nextTide} />{/if}
  {#if campaign.tribe}{@render fact("tribe", campaign.tribe)}{/if}
  {#if map.landform}
    {const landform = $derived(map.landform)}
    {@render fact("landform", landform)}
    <button onclick={() => frameWithVillage([landform])}>Show it on the map</button>
  {/if}
  {#if difficulty}{@render fact("goblin", difficulty)}{/if}
  {#each omens as omen (omen.id)}{@render fact("omen", omen)}{/each}
  {#if relics.length > 0}<HeldRelics />{/if}
  <div class="row">
    <p class="grow">Score <b>{formatNumber(run.score)}</b> <small>on seed {run.seed}</small></p>
    <button onclick={() => (panels.dialog = "summary")}><Icon name="score" />Summary</button>
  </div>
</SidePanel>

<style>
  h3 small {
    font-family: "Alegreya Sans", system-ui, sans-serif;
    font-weight: 500;
  }

  h3 > :global(svg),
  b {
    color: var(--gold);
  }
</style>
