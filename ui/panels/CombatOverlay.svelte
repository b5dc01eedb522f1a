<!-- Drama only: the wave's name as it begins, its moments, and a red edge while the Endgate is failing or has just fallen. -->
<script lang="ts">
  import { connection } from "../state/connection.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { battleName } from "../state/report-text.ts";
  import Moments from "./Moments.svelte";
  import TideSweep from "./TideSweep.svelte";

  const { run, objective } = $derived(connection.game);
</script>

<Moments />
<TideSweep />
<div class="overlay" aria-hidden="true">
  {#if run.phase === "combat"}
    {#if objective.hp < objective.maxHp * 0.6}<div class="danger"></div>{/if}
    <p>{battleName(connection.game)}</p>
  {:else if panels.outcome?.outcome === "failed"}
    <div class="danger fallen"></div>
  {/if}
</div>

<style>
  .overlay,
  .danger {
    position: fixed;
    inset: 0;
    pointer-events: none;
  }

  .danger {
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
    font: 700 min(3.6rem, 10vw) var(--display);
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
