<script lang="ts">
  import { keyOf } from "../input/key-bindings.svelte.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { muted } from "../state/settings.svelte.ts";
  import { runningSpeed, setSpeed, SPEEDS, speedUp, togglePause } from "../state/speed.svelte.ts";
  import IconButton from "../widgets/IconButton.svelte";

  const speed = $derived(connection.game.run.chosenSpeed);
</script>

<nav class="panel row" aria-label="Speed and menus">
  {#if presence.canSetSpeed}
    <IconButton
      icon="pause"
      label="Pause"
      key={keyOf("pause")}
      aria-pressed={speed === 0}
      onclick={togglePause}
    />
    {#each SPEEDS as choice (choice)}
      <button
        class="roomy"
        aria-label="Speed {choice}×"
        data-tip="Speed (keys {keyOf('slower')} and {keyOf('faster')})"
        aria-pressed={speed === choice}
        onclick={() => setSpeed(choice)}
      >
        {choice}×
      </button>
    {/each}
    <button
      class="snug"
      data-repeats
      aria-label="Speed {runningSpeed()}×"
      onclick={() => (speed === 16 ? setSpeed(1) : speed === 0 ? togglePause() : speedUp())}
    >
      {runningSpeed()}×
    </button>
  {:else}
    <p class="speed">{speed === 0 ? "Paused" : `Speed ${speed}×`}</p>
  {/if}
  <IconButton
    class="roomy"
    icon={muted.on ? "muted" : "sound"}
    label="Mute"
    aria-pressed={muted.on}
    onclick={muted.toggle}
  />
  <IconButton icon="menu" label="Menu" onclick={() => (panels.dialog = "menu")} />
</nav>

<style>
  nav {
    gap: 0.2rem;
    padding: 0.28rem;
  }

  button {
    padding: 0;
  }

  .speed {
    padding-inline: 0.5rem;
    color: var(--faint);
    white-space: nowrap;
  }
</style>
