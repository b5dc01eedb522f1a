<!-- Mounts the renderer, feeds it a frame at a time, and passes pointer events to the gestures. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import type { TerrainView } from "../server/protocol/index.ts";
  import { visibleRect } from "./common/viewport.ts";
  import { Gestures } from "./input/gestures.ts";
  import { keyOf } from "./input/key-bindings.svelte.ts";
  import { MapRenderer } from "./map/renderer.ts";
  import { camera } from "./state/camera.svelte.ts";
  import { connection } from "./state/connection.svelte.ts";
  import { routes } from "./state/horde-routes.svelte.ts";
  import { looting } from "./state/looting.svelte.ts";
  import type { MapUiState } from "./state/map-ui-state.ts";
  import { orders } from "./state/move-orders.svelte.ts";
  import { panels } from "./state/open-panels.svelte.ts";
  import { guidePreview, toolPreview } from "./state/previews.svelte.ts";
  import { reportViewer } from "./state/report-viewer.svelte.ts";
  import { selection } from "./state/selection.svelte.ts";

  const {
    canvas,
    context,
    terrain,
  }: { canvas: HTMLCanvasElement; context: WebGL2RenderingContext; terrain: TerrainView } = $props();

  const gestures = new Gestures();

  const ui: MapUiState = $derived({
    tool: selection.tool,
    heroIds: selection.heroIds,
    selected: selection.structure,
    aim: selection.aimingHero && { hero: selection.aimingHero, at: selection.pointer },
    box: selection.box,
    cursor: selection.device === "keyboard" ? selection.pointer : null,
    orders: orders.shown,
    toolPreview: toolPreview.answer,
    guidePreview: guidePreview.answer,
    routes: panels.side === "report" && reportViewer.report ? null : routes.answer,
    report: reportViewer.onMap,
    looting: looting.shown,
  });

  $effect(() => connection.hub.setView({ ...visibleRect(camera.view), statuses: true, deaths: true }));

  function mountRenderer(surface: HTMLElement): () => void {
    camera.resize(innerWidth, innerHeight);
    camera.showOwnLand();
    // Or the browser takes a quick swipe for a fling, and swallows the next tap to stop it.
    surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    surface.append(canvas);
    surface.focus();
    const renderer = new MapRenderer(canvas, context);
    let request = requestAnimationFrame(function show(nowMs) {
      request = requestAnimationFrame(show);
      const { bodies, density, deaths } = connection.hub;
      const { view, tier } = camera;
      renderer.render({
        nowMs,
        game: connection.game,
        terrain,
        bodies,
        density,
        deaths,
        view,
        tier,
        ui,
        reducedMotion: prefersReducedMotion.current,
      });
    });
    return () => cancelAnimationFrame(request);
  }
</script>

<svelte:window onresize={() => camera.resize(innerWidth, innerHeight)} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes the keyboard's focus) -->
<div
  id="map"
  role="application"
  aria-label="Battlefield. Enter acts on the cursor, and the key {keyOf('controls')} lists all keys."
  tabindex="0"
  data-repeats
  data-mode={selection.tool.mode}
  data-tier={camera.tier}
  data-camera="{camera.view.x} {camera.view.y} {camera.view.zoom}"
  {@attach (surface) => untrack(() => mountRenderer(surface))}
  onpointerdown={gestures.down}
  onpointermove={gestures.move}
  onpointerup={gestures.up}
  onpointercancel={gestures.cancel}
  onpointerleave={gestures.leave}
  onkeydown={gestures.key}
  onwheel={gestures.wheel}
  oncontextmenu={(event) => event.preventDefault()}
></div>

<style>
  div {
    position: fixed;
    inset: 0;
    outline: none;
    cursor: crosshair;
    touch-action: none;
  }

  div[data-mode="select"] {
    cursor: default;
  }

  div > :global(canvas) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
