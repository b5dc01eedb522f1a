<!-- Gives a breach, a chain of blasts and a boss's death a word on the map, a shake and a flash. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { SvelteMap } from "svelte/reactivity";
  import { type Moment, MomentFinder } from "../common/moments.ts";
  import { camera } from "../state/camera.svelte.ts";
  import { connection } from "../state/connection.svelte.ts";
  import MapLabel from "./labels/MapLabel.svelte";

  const JOLTS = {
    breach: { pixels: 6, durationMs: 420, flash: "radial-gradient(transparent 45%, rgb(255 60 30 / 0.5))" },
    chain: { pixels: 8, durationMs: 500, flash: "rgb(255 190 90 / 0.22)" },
    boss: { pixels: 14, durationMs: 1000, flash: "rgb(255 246 224 / 0.6)" },
  };
  /** Lesser jolts are this far apart, which keeps well under the three flashes a second that can do harm. */
  const JOLT_REST_MS = 2000;
  const SHAKE_STEP_MS = 40;
  const CAPTION_MS = 2400;
  const MAX_CAPTIONS = 3;

  const captioned = new SvelteMap<number, Moment>();
  let flash: HTMLElement;
  let joltedAtMs = -Infinity;

  function captionOf(moment: Moment): string {
    if (moment.kind === "boss") return `${moment.name} falls`;
    return moment.kind === "chain" ? `Chain ×${moment.blasts}` : "Breach!";
  }

  /** Only the picture shakes. The camera stays, so a click still lands where it was aimed. */
  function jolt({ kind }: Moment): void {
    if (prefersReducedMotion.current || (kind !== "boss" && performance.now() - joltedAtMs < JOLT_REST_MS))
      return;
    joltedAtMs = performance.now();
    const { pixels, durationMs, flash: background } = JOLTS[kind];
    const steps = Math.round(durationMs / SHAKE_STEP_MS);
    const translate = Array.from({ length: steps + 1 }, (_, step) => {
      const reach = pixels * (1 - step / steps) ** 2;
      return `${reach * Math.cos(step * 2.4)}px ${reach * Math.sin(step * 2.4)}px`;
    });
    document.querySelector("#map canvas")?.animate({ translate }, durationMs);
    flash.style.background = background;
    flash.animate({ opacity: [1, 0] }, { duration: durationMs, easing: "ease-out" });
  }

  function show(moment: Moment): void {
    const isBoss = moment.kind === "boss";
    if (document.hidden || !(isBoss || camera.sees(moment))) return;
    jolt(moment);
    if (!isBoss && !captioned.has(moment.id) && captioned.size >= MAX_CAPTIONS) return;
    captioned.set(moment.id, moment);
    setTimeout(() => captioned.get(moment.id) === moment && captioned.delete(moment.id), CAPTION_MS);
  }

  $effect(() => {
    const finder = new MomentFinder();
    finder.next(untrack(() => connection.game));
    return connection.hub.on("snapshot", (game) => finder.next(game).forEach(show));
  });
</script>

<!-- The announcements say the same to a screen reader. -->
<div class="moments" aria-hidden="true">
  <div class="flash" bind:this={flash}></div>
  {#each captioned as [id, moment] (id)}
    <MapLabel at={moment} side="above"><b class={moment.kind}>{captionOf(moment)}</b></MapLabel>
  {/each}
</div>

<style>
  .moments,
  .flash {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .flash {
    opacity: 0;
  }

  b {
    display: block;
    color: var(--gold);
    font: 700 1.5rem var(--display);
    text-shadow:
      0 0 0.15rem var(--night),
      0 0 0.3rem var(--night),
      0 0.1rem 0.6rem var(--night);
    margin-bottom: 1.5rem;
    animation: strike 0.25s ease-out;
  }

  .breach {
    color: var(--text);
  }

  .boss {
    font-size: min(2.6rem, 6vw);
  }

  @keyframes strike {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
