<!-- The drills, as the title screen offers them. -->
<script lang="ts">
  import { formatNumber } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { DRILLS, startDrill } from "../state/drills.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { enterGame } from "../state/title-screen.ts";
  import Icon from "../widgets/Icon.svelte";

  const { run } = $derived(connection.game);

  function start(drill: (typeof DRILLS)[number]): void {
    panels.dialog = null;
    enterGame();
    void startDrill(drill);
  }
</script>

<p>Send a horde against your village as it stands. Nothing is won or lost, and the real wave waits.</p>
{#if run.phase === "combat" || run.retry}
  <small>
    {run.drill ? "Finish or abandon the last drill first." : `Clear wave ${run.currentWave} first.`}
  </small>
{:else}
  <div class="sizes">
    {#each DRILLS as drill, rank (drill.waveSize)}
      {const size = $derived(formatNumber(drill.waveSize))}
      <button aria-label="Drill of {size} goblins" onclick={() => start(drill)}>
        <span class="heads">
          {#each { length: rank + 1 }, head (head)}<Icon name="goblin" />{/each}
        </span>
        {size}
      </button>
    {/each}
  </div>
{/if}

<style>
  .sizes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  button {
    flex-direction: column;
    padding-block: 0.7rem;
    font: 700 1.4rem var(--display);
  }

  .heads {
    display: flex;
    color: var(--bad);
  }
</style>
