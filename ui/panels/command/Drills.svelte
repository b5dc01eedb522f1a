<script lang="ts">
  import { formatNumber } from "../../common/format.ts";
  import { command, connection } from "../../state/connection.svelte.ts";

  /** The larger a drill, the faster it must pour in to be on the field at once. */
  const DRILLS = [
    { waveSize: 1000, spawnRate: 16 },
    { waveSize: 5000, spawnRate: 48 },
    { waveSize: 10_000, spawnRate: 96 },
    { waveSize: 100_000, spawnRate: 512 },
  ];
</script>

<div role="group" aria-labelledby="drills">
  <small id="drills">Practice drills: nothing is won or lost</small>
  <div class="row">
    {#each DRILLS as drill (drill.waveSize)}
      {const size = $derived(formatNumber(drill.waveSize))}
      <button
        aria-label="Drill of {size} goblins"
        data-tip="Try your village against {size} goblins. The real wave waits"
        onclick={() => connection.send(command("wave.start_next", drill))}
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
