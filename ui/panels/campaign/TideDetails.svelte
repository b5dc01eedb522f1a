<script lang="ts">
  import type { TideView } from "../../../server/protocol/index.ts";
  import { pluralize } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { frameWithVillage } from "../../state/report-camera.ts";
  import Icon from "../../widgets/Icon.svelte";
  import BossCard from "./BossCard.svelte";

  const { tide }: { tide: TideView } = $props();
  const { run, waveIntel } = $derived(connection.game);
  const { isTide, campfires } = $derived(waveIntel);
</script>

<div class="stack">
  <h3 class="row"><Icon name="tide" />{tide.name}, wave {tide.wave}</h3>
  <small>{tide.description}</small>
  {#if tide.boss}<BossCard boss={tide.boss} />{/if}
  {#if isTide && run.phase === "planning"}
    {#if campfires.length > 0}
      <button onclick={() => frameWithVillage(campfires)}>
        <Icon name="campfire" />Show {pluralize(campfires.length, "fire")}
      </button>
    {:else}
      <small>Send scouts to find its fires.</small>
    {/if}
  {/if}
</div>

<style>
  div {
    gap: 0.25rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--edge);
  }

  h3 {
    color: var(--bad);
  }
</style>
