<!-- Takes the tools' place in a replay. -->
<script lang="ts">
  import { company } from "../rooms/company.svelte.ts";
  import { link } from "../state/link.svelte.ts";
  import { togglePause } from "../state/speed.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";
  import { secondsOf } from "../widgets/words.ts";
  import { reel, SKIP_TICKS } from "./reel.svelte.ts";
  import { takeOver, wayBack } from "./replays.ts";
  import Scrubber from "./Scrubber.svelte";
  import { clockOf, waveName } from "./words.ts";

  const { speed, playback } = $derived(link.game.run);
  const isWinding = $derived(playback?.seekingTick != null);
  const warning = $derived(playback?.difference?.message ?? reel.timeline?.caveat);
  const back = wayBack();
  const skipSeconds = secondsOf(SKIP_TICKS);
  let held = $state<number | null>(null);

  const words = $derived.by(() => {
    const tick = held ?? reel.tick;
    const wave = reel.waveAt(tick);
    if (!wave) return "";
    const isFight = tick >= wave.fightTick && wave.toTick > wave.fightTick;
    const stage = isFight
      ? `${clockOf(tick - wave.fightTick)} of ${clockOf(wave.toTick - wave.fightTick)}`
      : "planning";
    return `${waveName(wave)}: ${stage}`;
  });

  $effect(() => {
    if (link.status === "open") void reel.load();
  });

  async function playOrPause(): Promise<void> {
    if (speed === 0 && reel.tick === reel.timeline?.ticks) await reel.seek(0);
    togglePause();
  }
</script>

{#if reel.timeline}
  <section class="panel stack" aria-label="Replay">
    <div class="row">
      <h2>Replay</h2>
      <span class="grow">{words}</span>
      <small role="status">{isWinding ? "Winding…" : ""}</small>
    </div>
    {#if warning}<p class="row" role="status"><Icon name="warning" />{warning}</p>{/if}
    <Scrubber timeline={reel.timeline} {words} bind:held />
    <div class="row buttons">
      <div class="row transport">
        <IconButton
          icon="previous"
          label="Previous wave"
          data-repeats
          cap="PgUp"
          onclick={reel.previousWave}
        />
        <button data-repeats aria-label="Back {skipSeconds} s" onclick={() => reel.skip(-SKIP_TICKS)}>
          −{skipSeconds} s
        </button>
        <IconButton
          icon={speed === 0 ? "play" : "pause"}
          label={speed === 0 ? "Play the replay" : "Pause the replay"}
          cap="Space"
          onclick={playOrPause}
        />
        <button data-repeats aria-label="Forward {skipSeconds} s" onclick={() => reel.skip(SKIP_TICKS)}>
          +{skipSeconds} s
        </button>
        <IconButton icon="next" label="Next wave" data-repeats cap="PgDn" onclick={reel.nextWave} />
      </div>
      <div class="row exits">
        {#if company.you?.role === "owner"}
          <button
            class="primary"
            aria-disabled={isWinding}
            data-tip="Play on from this moment in a new room. The original run stays as it is."
            onclick={() => isWinding || takeOver()}
          >
            <Icon name="fork" />Take over from here
          </button>
        {/if}
        {#if back}<button onclick={() => location.assign(back)}>Back to the game</button>{/if}
      </div>
    </div>
  </section>
{/if}

<style>
  section {
    width: 46rem;
    max-width: 100%;
    gap: 0.2rem;
  }

  p {
    color: var(--bad);
  }

  .buttons {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .buttons > div {
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  @media (orientation: portrait) {
    section,
    .buttons > div {
      width: 100%;
    }

    .buttons :global(button) {
      flex: auto;
    }
  }
</style>
