<!-- Text pinned to a place on the map. A callout stays inside the window, above a finger or beside a pointer. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Point } from "../../../server/protocol/index.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";

  const { at, callout = false, children }: { at: Point; callout?: boolean; children: Snippet } = $props();
  const pixel = $derived(camera.toPixels(at));
</script>

{#if camera.sees(at)}
  <div
    class={{ callout, aside: callout && selection.device !== "touch" }}
    style:--x="{pixel.x}px"
    style:--y="{pixel.y}px"
  >
    {@render children()}
  </div>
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

  .aside {
    translate: min(var(--x) + 1.6rem, 100vw - 100%) min(var(--y) + 1.4rem, 100vh - 100%);
  }
</style>
