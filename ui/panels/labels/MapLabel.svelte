<!-- Text pinned to a place on the map. A callout stays inside the window, above a finger or beside a pointer. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Point } from "../../../server/protocol/index.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import { labelCenter, type Side } from "./label-placement.ts";

  interface Props {
    at: Point;
    /** Where it lies from its place. Without a side it is centred there; with one it also keeps off the Endgate. */
    side?: Side;
    callout?: boolean;
    children: Snippet;
  }

  const { at, side, callout = false, children }: Props = $props();
  const size = $state({ width: 0, height: 0 });
  const pixel = $derived.by(() => {
    const place = camera.toPixels(at);
    if (!side) return place;
    return labelCenter(place, size, side, {
      ...camera.toPixels(connection.game.objective),
      zoom: camera.view.zoom,
    });
  });
</script>

{#if camera.sees(at)}
  <div
    class={{ callout, aside: callout && selection.device !== "touch" }}
    style:--x="{pixel.x}px"
    style:--y="{pixel.y}px"
    bind:offsetWidth={size.width}
    bind:offsetHeight={size.height}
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
