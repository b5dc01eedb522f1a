<script lang="ts">
  import { onMount } from "svelte";
  import type { TerrainView } from "../../../server/protocol/index.ts";
  import { visibleRect } from "../../common/viewport.ts";
  import { keyOf } from "../../input/key-bindings.svelte.ts";
  import { changeDetector } from "../../map/layers/layer.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import IconButton from "../../widgets/IconButton.svelte";
  import { drawGame, drawTerrain } from "./draw.ts";

  const REDRAW_MS = 200;
  const TIER_NAMES = { strategic: "Strategic view", tactical: "Tactical view", build: "Build view" };

  const { terrain }: { terrain: TerrainView } = $props();
  const land = $derived(drawTerrain(terrain));
  const frame = $derived(visibleRect(camera.view));
  const changed = changeDetector();
  let canvas: HTMLCanvasElement;
  let cssWidth = $state(0);

  function redraw(): void {
    const { game, hub } = connection;
    const density = hub.density?.total ? hub.density : null;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    const parts = [
      game.zones,
      game.wallPieces,
      game.buildings,
      game.characters,
      game.map,
      game.waveIntel,
      game.fires,
      game.objective,
      game.looting,
      game.bosses,
    ];
    if (!context || cssWidth === 0 || !changed(land, cssWidth, density, ...parts)) return;
    canvas.width = cssWidth * devicePixelRatio;
    canvas.height = (canvas.width * terrain.height) / terrain.width;
    context.scale(canvas.width / terrain.width, canvas.height / terrain.height);
    context.drawImage(land, 0, 0, terrain.width, terrain.height);
    drawGame(context, game, density, terrain.width / cssWidth);
  }

  onMount(() => {
    const timer = setInterval(redraw, REDRAW_MS);
    return () => clearInterval(timer);
  });

  function look(event: PointerEvent): void {
    if (event.buttons === 0) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    const metersPerPixel = terrain.width / width;
    camera.lookAt(
      { x: (event.clientX - left) * metersPerPixel, y: (event.clientY - top) * metersPerPixel },
      false,
    );
  }
</script>

<section class="panel" aria-label="Minimap">
  <div
    class="picture"
    role="img"
    data-repeats
    aria-label="The whole battlefield"
    bind:clientWidth={cssWidth}
    onpointerdown={look}
    onpointermove={look}
  >
    <canvas bind:this={canvas} style:aspect-ratio="{terrain.width} / {terrain.height}"></canvas>
    <svg viewBox="0 0 {terrain.width} {terrain.height}" aria-hidden="true"><rect {...frame} /></svg>
  </div>
  <div class="row">
    <small class="grow roomy">{TIER_NAMES[camera.tier]}</small>
    <IconButton
      class="roomy"
      icon="help"
      label="Controls"
      key={keyOf("controls")}
      onclick={() => (panels.dialog = "keys")}
    />
    <IconButton icon="minus" label="Zoom out" data-repeats key={keyOf("zoomOut")} onclick={camera.zoomOut} />
    <IconButton icon="plus" label="Zoom in" data-repeats key={keyOf("zoomIn")} onclick={camera.zoomIn} />
    <IconButton icon="home" label="Frame the village" key={keyOf("frame")} onclick={() => camera.reset()} />
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    padding: 0.28rem;
  }

  .picture {
    position: relative;
    overflow: hidden;
    border-radius: 0.25rem;
    contain: inline-size;
    cursor: pointer;
    touch-action: none;
  }

  canvas {
    display: block;
    width: 100%;
  }

  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  rect {
    fill: none;
    stroke: var(--text);
    vector-effect: non-scaling-stroke;
  }

  .row {
    gap: 0.2rem;
  }

  small {
    padding-left: 0.3rem;
  }

  @media (orientation: portrait), (max-height: 520px), (max-width: 900px) {
    section {
      width: max-content;
    }
  }
</style>
