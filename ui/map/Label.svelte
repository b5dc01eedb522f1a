<!-- Words pinned to a place on the map. A callout floats above its place and stays inside the window. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Point } from "../../server/protocol/index.ts";
  import { camera } from "../state/camera.svelte.ts";

  const { at, callout = false, children }: { at: Point; callout?: boolean; children: Snippet } = $props();
  const pixel = $derived(camera.toPixels(at));
</script>

{#if camera.sees(at)}
  <div class={{ callout }} style:--x="{pixel.x}px" style:--y="{pixel.y}px">{@render children()}</div>
{/if}

<style>
  div {
    position: absolute;
    width: max-content;
    text-align: center;
    translate: calc(var(--x) - 50%) calc(var(--y) - 50%);
  }

  .callout {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 17rem;
    padding: 0.25rem 0.55rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    background: var(--panel);
    text-align: left;
    translate: clamp(0px, var(--x) - 50%, 100vw - 100%) max(0px, var(--y) - 100% - 2.6rem);
  }
</style>
