<!-- Drama only: the wave's number as it begins, and a red edge while the Endgate is failing or has just fallen. -->
<script lang="ts">
  import { link } from "../state/link.svelte.ts";
  import { screens } from "../state/screens.svelte.ts";

  const { run, objective } = $derived(link.game);
</script>

<div class="fanfare" aria-hidden="true">
  {#if run.phase === "combat"}
    {#if objective.hp < objective.maxHp * 0.6}<div class="peril"></div>{/if}
    <p>{run.drill ? "Drill" : `Wave ${run.currentWave}`}</p>
  {:else if screens.outcome?.outcome === "failed"}
    <div class="peril fallen"></div>
  {/if}
</div>

<style>
  .fanfare,
  .peril {
    position: fixed;
    inset: 0;
    pointer-events: none;
  }

  .peril {
    background: radial-gradient(farthest-corner, transparent 55%, rgb(170 20 10 / 0.55));
  }

  .fallen {
    background: radial-gradient(farthest-corner, rgb(60 0 0 / 0.35), rgb(120 10 5 / 0.85));
  }

  .fallen,
  p {
    visibility: hidden;
    animation: pass 2.6s ease-in;
  }

  p {
    margin-top: 27vh;
    color: var(--gold);
    font: 700 3.6rem var(--display);
    text-align: center;
    text-shadow: 0 0.1rem 0.6rem var(--night);
  }

  @keyframes pass {
    from {
      visibility: visible;
    }

    to {
      opacity: 0;
    }
  }
</style>
