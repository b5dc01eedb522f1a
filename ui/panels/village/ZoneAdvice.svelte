<script lang="ts">
  import { contains } from "../../map/geometry.ts";
  import { isOnOffer } from "../../map/zones.ts";
  import { hand } from "../../state/hand.svelte.ts";
  import { link } from "../../state/link.svelte.ts";
  import { figure } from "../../widgets/words.ts";

  const { zones, catalog } = $derived(link.game);
  const zone = $derived(zones.find((zone) => hand.spot && contains(zone, hand.spot)));
  const traits = $derived(catalog.traits.filter(({ id }) => !zone || zone.traits.includes(id)));
</script>

<section class="panel stack" aria-label="Land" aria-live="polite">
  <h2 class="roomy">Land</h2>
  <p>{zone?.message ?? "Land gives room to build, and makes the horde start farther out."}</p>
  {#each traits as trait (trait.id)}
    <small><b>{trait.name}.</b> {trait.description}</small>
  {/each}
  {#if zone && isOnOffer(zone)}
    <small>
      Exposure to the horde's routes: {figure(zone.threatExposure * 100)}%.
      {#if zone.perimeterImpact < 0}Waves will start {figure(-zone.perimeterImpact)} m farther out.{/if}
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
