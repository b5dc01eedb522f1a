<script lang="ts">
  import { formatNumber } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import Icon from "../widgets/Icon.svelte";

  const { run } = $derived(connection.game);
</script>

<section class="panel row" aria-label="The run">
  <div class="grow">
    <h2>Wave {run.currentWave}</h2>
    <small>
      {#if run.drill}practice{:else if run.waveAttempt > 1}attempt {run.waveAttempt}{:else if run.currentWave > run.finalWave}endless{:else}of
        {run.finalWave}{/if}
    </small>
  </div>
  <p class="row" data-tip="Energy buys everything. Clearing a wave earns more.">
    <Icon name="energy" />{formatNumber(run.energy)}<span class="unseen">&nbsp;energy</span>
  </p>
</section>

<style>
  section {
    height: 100%;
    gap: 1.2rem;
    padding-block: 0.3rem;
    white-space: nowrap;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.35rem;
  }

  h2 {
    color: var(--text);
    font-size: 1.2rem;
  }

  p {
    gap: 0.2rem;
    color: var(--gold);
    font-size: 1.55rem;
    font-weight: 700;
    --icon: 1.25rem;
  }

  @media (orientation: portrait) {
    section {
      gap: 0.4rem;
    }

    div {
      flex-direction: column;
    }
  }
</style>
