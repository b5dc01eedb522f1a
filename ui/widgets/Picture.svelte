<!-- One of the map's own paintings, in a square of the given size. -->
<script lang="ts">
  import { type Painting, paintOn } from "../art/pen.ts";

  const { painting, rem }: { painting: Painting; rem: number } = $props();
  const PIXELS_PER_REM = 48;

  function paint(canvas: HTMLCanvasElement): void {
    const [left, top, right, bottom] = painting.bounds;
    const pixelsPerUnit = (rem * PIXELS_PER_REM) / Math.max(right - left, bottom - top);
    canvas.width = (right - left) * pixelsPerUnit;
    canvas.height = (bottom - top) * pixelsPerUnit;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context) paintOn(context, { ...painting, pixelsPerUnit });
  }
</script>

<canvas aria-hidden="true" style:width="{rem}rem" style:height="{rem}rem" {@attach paint}></canvas>

<style>
  canvas {
    display: block;
    flex: none;
    object-fit: contain;
  }
</style>
