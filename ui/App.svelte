<script lang="ts">
  import { CLOSE_CODES } from "../server/protocol/messages.ts";
  import AccessDenied from "./AccessDenied.svelte";
  import Game from "./Game.svelte";
  import { connection } from "./state/connection.svelte.ts";
  import Icon from "./widgets/Icon.svelte";

  /** With these the server has said why, and it is worth trying again. */
  const TOLD_CODES: number[] = [CLOSE_CODES.full, CLOSE_CODES.crashed];

  const canvas = document.createElement("canvas");
  // The map keeps its own edges smooth, and a frame that covers every pixel needs no alpha.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false });
</script>

<main>
  {#if context && connection.status !== "closed" && connection.snapshot && connection.terrain}
    <Game {canvas} {context} terrain={connection.terrain} />
  {:else}
    <div class="splash stack">
      <Icon name="endgate" />
      <h1>Endgate</h1>
      {#if context && connection.status === "closed"}
        <AccessDenied />
      {:else}
        <p role="status">
          {#if !context}
            Endgate draws its map with WebGL 2, which this browser lacks or has switched off.
          {:else if connection.status === "reconnecting"}
            {const close = connection.hub.lastClose}
            {close && TOLD_CODES.includes(close.code) ? close.reason : "The server does not answer."} Trying again…
          {:else}
            Unrolling the map…
          {/if}
        </p>
      {/if}
    </div>
  {/if}
</main>

<style>
  .splash {
    position: fixed;
    inset: 1rem;
    align-items: center;
    justify-content: center;
    color: var(--rune);
    text-align: center;
    --icon: 5rem;
  }

  h1 {
    color: var(--gold);
    font-size: 3rem;
  }

  p {
    color: var(--text);
  }
</style>
