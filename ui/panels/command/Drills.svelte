<script lang="ts">
  import { formatNumber } from "../../common/format.ts";
  import { DRILLS, startDrill } from "../../state/drills.ts";
</script>

<div role="group" aria-labelledby="drills">
  <small id="drills">Practice drills: nothing is won or lost</small>
  <div class="row">
    {#each DRILLS as drill (drill.waveSize)}
      {const size = $derived(formatNumber(drill.waveSize))}
      <button
        aria-label="Drill of {size} goblins"
        data-tip="Try your village against {size} goblins. The real wave waits"
        onclick={() => startDrill(drill)}
      >
        {size}
      </button>
    {/each}
  </div>
</div>

<style>
  .row {
    gap: 0.25rem;
    margin-top: 0.2rem;
  }

  button {
    flex: auto;
    padding-inline: 0.2rem;
  }
</style>
