<!-- The village rising from its first day to now. It plays once, unless motion is reduced, and can be scrubbed. -->
<script lang="ts">
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import type { Snapshot, TerrainView } from "../../server/protocol/index.ts";
  import { VillagePortrait } from "../map/portrait/village-portrait.ts";
  import IconButton from "../widgets/IconButton.svelte";

  const { game, terrain }: { game: Snapshot; terrain: TerrainView } = $props();

  const STEPS = 60;
  const PLAY_MS = 6000;

  const playhead = new Tween(prefersReducedMotion.current ? STEPS : 0);
  const step = $derived(Math.round(playhead.current));
  const seek = (to: number): void => void playhead.set(to, { duration: 0 });

  function play(): void {
    seek(0);
    void playhead.set(STEPS, { duration: PLAY_MS });
  }

  function show(canvas: HTMLCanvasElement): void {
    const context = canvas.getContext("2d");
    if (!context) return;
    const portrait = new VillagePortrait(context, game, terrain);
    $effect(() => portrait.paint(step / STEPS));
  }

  if (!prefersReducedMotion.current) play();
</script>

<div role="img" aria-label="Your village as it grew">
  <canvas width="960" height="720" {@attach show}></canvas>
</div>
<div class="row">
  <IconButton icon="play" label="Watch the village grow" onclick={play} />
  <small>First day</small>
  <input
    class="grow"
    type="range"
    aria-label="The village's growth"
    aria-valuetext="{Math.round((100 * step) / STEPS)}%"
    max={STEPS}
    bind:value={() => step, seek}
  />
  <small>Now</small>
</div>

<style>
  canvas {
    display: block;
    width: 100%;
    border: 1px solid var(--edge);
    border-radius: 0.45rem;
  }

  input {
    padding: 0;
    border: none;
    background: none;
    accent-color: var(--gold);
  }
</style>
