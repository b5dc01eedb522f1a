<script lang="ts">
  import { contains } from "../../map/geometry.ts";
  import { hand } from "../../state/hand.svelte.ts";
  import { link } from "../../state/link.svelte.ts";
  import { figure } from "../../widgets/words.ts";

  const { zones, catalog } = $derived(link.game);
  const zone = $derived(zones.find((zone) => hand.spot && contains(zone, hand.spot)));
  const offered = $derived(zone?.state === "purchasable" || zone?.state === "unaffordable");
</script>

<div aria-live="polite">
  {#if zone}
    <p>{zone.message}</p>
    {#each catalog.traits.filter(({ id }) => zone.traits.includes(id)) as trait (trait.id)}
      <p><b>{trait.name}.</b> {trait.description}</p>
    {/each}
    {#if offered}
      <small>
        Exposure to the horde's routes: {figure(zone.threatExposure * 100)}%.
        {#if zone.perimeterImpact < 0}Waves will start {figure(-zone.perimeterImpact)} m farther out.{/if}
      </small>
    {/if}
  {:else}
    <p>Land gives room for walls and slots for buildings, and makes the horde start farther out.</p>
  {/if}
</div>

<style>
  div {
    padding-inline: 0.3rem;
  }

  b {
    color: var(--gold);
  }

  @media (orientation: landscape) {
    div {
      width: 28rem;
      max-width: 100%;
    }
  }
</style>
