<!-- The whole run as one slider, with a stretch for each wave. -->
<script lang="ts">
  import type { Timeline } from "../../../server/protocol/index.ts";
  import { replayPlayer, SKIP_TICKS } from "../../state/replay-player.svelte.ts";

  /** A stretch narrower than this share of the run has no room for its number. */
  const NUMBERED_FROM = 0.022;
  const KEY_TICKS: Record<string, number> = {
    ArrowLeft: -SKIP_TICKS,
    ArrowDown: -SKIP_TICKS,
    ArrowRight: SKIP_TICKS,
    ArrowUp: SKIP_TICKS,
    Home: -Infinity,
    End: Infinity,
  };

  /** `draggedTick` is where the thumb is being dragged to. */
  let {
    timeline,
    positionText,
    draggedTick = $bindable(),
  }: { timeline: Timeline; positionText: string; draggedTick: number | null } = $props();

  async function release(): Promise<void> {
    const tick = draggedTick;
    if (tick !== null) await replayPlayer.seek(tick);
    if (draggedTick === tick) draggedTick = null;
  }

  function step(event: KeyboardEvent): void {
    const ticks = KEY_TICKS[event.key];
    if (ticks === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    replayPlayer.skip(ticks);
  }
</script>

<div class="scrubber">
  <div class="waves" aria-hidden="true">
    {#each timeline.waves as { wave, outcome, fromTick, toTick } (fromTick)}
      {const share = $derived((toTick - fromTick) / timeline.ticks)}
      <span class={outcome} style:width="{100 * share}%">{share >= NUMBERED_FROM ? wave : ""}</span>
    {/each}
  </div>
  <input
    type="range"
    aria-label="Timeline"
    aria-valuetext={positionText}
    max={timeline.ticks}
    value={draggedTick ?? replayPlayer.tick}
    oninput={({ currentTarget }) => (draggedTick = currentTarget.valueAsNumber)}
    onchange={release}
    onkeydown={step}
  />
</div>

<style>
  .scrubber {
    display: grid;
    align-items: center;
    --thumb: 0.5rem;
  }

  .scrubber > * {
    grid-area: 1 / 1;
    min-width: 0;
  }

  .waves {
    display: flex;
    margin-inline: calc(var(--thumb) / 2);
    overflow: hidden;
    border-radius: 0.25rem;
  }

  span {
    height: 1.35rem;
    overflow: hidden;
    background: #3b4150;
    box-shadow: inset -1px 0 var(--night);
    font: 700 max(11px, 0.8rem) / 1.35rem "Alegreya Sans";
    text-align: center;
    white-space: nowrap;
  }

  .cleared {
    background: #2f5a36;
  }

  .failed {
    background: repeating-linear-gradient(135deg, #8a2a1e 0 4px, #5c1a13 0 8px);
  }

  input {
    padding: 0;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: 2rem;
    border: 1px solid var(--night);
    border-radius: 0.2rem;
    background: var(--gold);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: var(--thumb);
    height: 2rem;
    border: 1px solid var(--night);
    border-radius: 0.2rem;
    background: var(--gold);
  }
</style>
