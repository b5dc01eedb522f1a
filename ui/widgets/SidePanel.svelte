<!-- A panel that opens at the side of the map, or under it on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { returnToMap } from "../input/keyboard-cursor.ts";
  import IconButton from "./IconButton.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
  let panel: HTMLElement;
  // Tab then leads straight into what has just been opened.
  $effect(() => panel.focus({ preventScroll: true }));
</script>

<section class="panel side-panel stack" aria-label={title} tabindex="-1" bind:this={panel}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon="close" label="Close" key="Esc" onclick={returnToMap} />
  </div>
  <div class="body stack">{@render children()}</div>
</section>

<style>
  .side-panel {
    min-height: 0;
    outline: none;
  }

  /* It rises from the foot of the screen, so a change of height would move every button in it. */
  @media (orientation: portrait) {
    .side-panel {
      height: 42dvh;
    }
  }

  .body {
    margin: -0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }

  .body > :global(*) {
    flex-shrink: 0;
  }
</style>
