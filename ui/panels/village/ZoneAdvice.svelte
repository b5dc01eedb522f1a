<script lang="ts">
  import { formatNumber } from "../../common/format.ts";
  import { contains } from "../../common/geometry.ts";
  import { isOnOffer } from "../../common/zones.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";

  const { zones, catalog } = $derived(connection.game);
  const zone = $derived(zones.find((zone) => selection.pointer && contains(zone, selection.pointer)));
  const traits = $derived(catalog.traits.filter(({ id }) => !zone || zone.traits.includes(id)));
</script>

<section class="panel stack" aria-label="Land" aria-live="polite">
  <h2 class="roomy">Land</h2>
  <p>
    {zone?.message ??
      "Land gives room to build, and makes the horde start farther out. It pays only while you keep goblins off it."}
  </p>
  {#each traits as trait (trait.id)}
    <small><b>{trait.name}.</b> {trait.description}</small>
  {/each}
  {#if zone && isOnOffer(zone)}
    <small>
      Exposure to the horde's routes: {formatNumber(zone.threatExposure * 100)}%.
      {#if zone.perimeterImpact < 0}Waves will start {formatNumber(-zone.perimeterImpact)} m farther out.{/if}
    </small>
  {/if}
</section>

<style>
  section {
    gap: 0.15rem;
    overflow: hidden;
  }

  b {
    color: var(--gold);
  }
</style>
