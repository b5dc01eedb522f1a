<!-- A panel that opens at the side of the map, or under it on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { focusMap } from "../input/cursor.ts";
  import { hand } from "../state/hand.svelte.ts";
  import IconButton from "./IconButton.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
  let sheet: HTMLElement;
  // Tab then leads straight into what has just been opened.
  $effect(() => sheet.focus({ preventScroll: true }));

  function close(): void {
    hand.enter("select");
    focusMap();
  }
</script>

<section class="panel sheet stack" aria-label={title} tabindex="-1" bind:this={sheet}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon="close" label="Close" cap="Esc" onclick={close} />
  </div>
  <div class="body stack">{@render children()}</div>
</section>

<style>
  .sheet {
    min-height: 0;
    outline: none;
  }

  /* It rises from the foot of the screen, so a change of height would move every button in it. */
  @media (orientation: portrait) {
    .sheet {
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
