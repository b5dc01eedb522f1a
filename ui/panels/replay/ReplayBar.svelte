<!-- Takes the tools' place in a replay. -->
<script lang="ts">
  import { formatTime, toSeconds } from "../../common/format.ts";
  import { keyOf } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { returnLink, takeOver } from "../../state/replay-actions.ts";
  import { replayPlayer, SKIP_TICKS } from "../../state/replay-player.svelte.ts";
  import { waveName } from "../../state/report-text.ts";
  import { togglePause } from "../../state/speed.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";
  import TimelineSlider from "./TimelineSlider.svelte";

  const { speed, playback } = $derived(connection.game.run);
  const isSeeking = $derived(playback?.seekingTick != null);
  const warning = $derived(playback?.difference?.message ?? replayPlayer.timeline?.caveat);
  const back = returnLink();
  const skipSeconds = toSeconds(SKIP_TICKS);
  let draggedTick = $state<number | null>(null);

  const positionText = $derived.by(() => {
    const tick = draggedTick ?? replayPlayer.tick;
    const wave = replayPlayer.waveAt(tick);
    if (!wave) return "";
    const isFight = tick >= wave.fightTick && wave.toTick > wave.fightTick;
    const progress = isFight
      ? `${formatTime(tick - wave.fightTick)} of ${formatTime(wave.toTick - wave.fightTick)}`
      : "planning";
    return `${waveName(wave)}: ${progress}`;
  });

  $effect(() => {
    if (connection.status === "open") void replayPlayer.load();
  });

  async function playOrPause(): Promise<void> {
    if (speed === 0 && replayPlayer.tick === replayPlayer.timeline?.ticks) await replayPlayer.seek(0);
    togglePause();
  }
</script>

{#if replayPlayer.timeline}
  <section class="panel stack" aria-label="Replay">
    <div class="row">
      <h2>Replay</h2>
      <span class="grow">{positionText}</span>
      <small role="status">{isSeeking ? "Winding…" : ""}</small>
    </div>
    {#if warning}<p class="row" role="status"><Icon name="warning" />{warning}</p>{/if}
    {#if presence.canSetSpeed}<TimelineSlider
        timeline={replayPlayer.timeline}
        {positionText}
        bind:draggedTick
      />{/if}
    <div class="row buttons">
      {#if presence.canSetSpeed}<div class="row transport">
          <IconButton
            icon="previous"
            label="Previous wave"
            data-repeats
            key={keyOf("previousWave")}
            onclick={replayPlayer.previousWave}
          />
          <button
            data-repeats
            aria-label="Back {skipSeconds} s"
            onclick={() => replayPlayer.skip(-SKIP_TICKS)}
          >
            −{skipSeconds} s
          </button>
          <IconButton
            icon={speed === 0 ? "play" : "pause"}
            label={speed === 0 ? "Play the replay" : "Pause the replay"}
            key={keyOf("pause")}
            onclick={playOrPause}
          />
          <button
            data-repeats
            aria-label="Forward {skipSeconds} s"
            onclick={() => replayPlayer.skip(SKIP_TICKS)}
          >
            +{skipSeconds} s
          </button>
          <IconButton
            icon="next"
            label="Next wave"
            data-repeats
            key={keyOf("nextWave")}
            onclick={replayPlayer.nextWave}
          />
        </div>{/if}
      <div class="row exits">
        {#if presence.you?.role === "owner"}
          <button
            class="primary"
            aria-disabled={isSeeking}
            data-tip="Play on from this moment in a new room. The original run stays as it is."
            onclick={() => isSeeking || takeOver()}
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
