<!-- Joins the stage to the page: it feeds it a frame at a time, and listens to the hand. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import type { TerrainView } from "../../server/protocol/index.ts";
  import { Gestures } from "../input/gestures.ts";
  import { camera } from "../state/camera.svelte.ts";
  import { hand } from "../state/hand.svelte.ts";
  import { link } from "../state/link.svelte.ts";
  import { orders } from "../state/orders.svelte.ts";
  import { draft, suggestion } from "../state/previews.svelte.ts";
  import { screens } from "../state/screens.svelte.ts";
  import { routes } from "../war-table/routes.svelte.ts";
  import { study } from "../war-table/study.svelte.ts";
  import type { Marks } from "./marks.ts";
  import { Stage } from "./stage.ts";
  import { visibleRect } from "./viewpoint.ts";

  const {
    canvas,
    context,
    terrain,
  }: { canvas: HTMLCanvasElement; context: WebGL2RenderingContext; terrain: TerrainView } = $props();

  const gestures = new Gestures();

  const marks: Marks = $derived({
    tool: hand.tool,
    heroIds: hand.heroIds,
    selected: hand.selected,
    box: hand.box,
    cursor: hand.device === "keyboard" ? hand.spot : null,
    orders: orders.shown,
    draft: draft.answer,
    suggestion: suggestion.answer,
    routes: screens.sheet === "study" && study.report ? null : routes.answer,
    study: study.marks,
  });

  $effect(() => link.hub.setView(visibleRect(camera.view)));

  function mountStage(surface: HTMLElement): () => void {
    camera.resize(innerWidth, innerHeight);
    camera.showOwnLand();
    // Or the browser takes a quick swipe for a fling, and swallows the next tap to stop it.
    surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    surface.append(canvas);
    surface.focus();
    const stage = new Stage(canvas, context);
    let request = requestAnimationFrame(function show(nowMs) {
      request = requestAnimationFrame(show);
      const { bodies, density } = link.hub;
      const { view, tier } = camera;
      stage.show({
        nowMs,
        game: link.game,
        terrain,
        bodies,
        density,
        view,
        tier,
        marks,
        calm: prefersReducedMotion.current,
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
  aria-label="Battlefield. Arrow keys move the cursor, Enter acts on it, and the question mark lists all keys."
  tabindex="0"
  data-repeats
  data-mode={hand.tool.mode}
  data-tier={camera.tier}
  data-camera="{camera.view.x} {camera.view.y} {camera.view.zoom}"
  {@attach (surface) => untrack(() => mountStage(surface))}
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
