<!-- The planned wave is a Tide. -->
<script lang="ts">
  import { pluralize } from "../../common/format.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import IconButton from "../../widgets/IconButton.svelte";
  import BossCard from "./BossCard.svelte";

  const { nextTide, waveIntel, run } = $derived(connection.game);
  const { isTide, campfires } = $derived(waveIntel);
</script>

{#if nextTide && isTide && run.phase === "planning"}
  <section class="panel stack roomy" aria-label="The Tide">
    <div class="row">
      <h2 class="grow">{nextTide.name}</h2>
      {#if campfires.length > 0}
        <small>Your scouts see {pluralize(campfires.length, "fire")}</small>
        <IconButton
          icon="campfire"
          label="Show its fires"
          onclick={() => camera.showWithOwnLand(campfires)}
        />
      {:else}
        <small>Send scouts to find its fires</small>
      {/if}
    </div>
    <small>{nextTide.description}</small>
    {#if nextTide.boss}<BossCard boss={nextTide.boss} />{/if}
  </section>
{/if}

<style>
  section {
    gap: 0.1rem;
    width: 32rem;
    max-width: 100%;
    padding-block: 0.35rem;
    border-color: var(--bad);
  }

  h2 {
    color: var(--bad);
  }
</style>
