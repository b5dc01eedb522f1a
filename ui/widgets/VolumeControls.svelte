<script lang="ts">
  import { effectsVolume, musicVolume, muted, type VolumeSetting } from "../state/settings.svelte.ts";

  const VOLUMES = Object.entries({ Music: musicVolume, Effects: effectsVolume });

  /** Whoever reaches for a volume wants to hear it. */
  function adjust(volume: VolumeSetting, percent: number): void {
    volume.set(percent);
    if (muted.on) muted.toggle();
  }
</script>

<div role="group" aria-label="Volume">
  {#each VOLUMES as [name, volume] (name)}
    <label class="row">
      {name}
      <input
        class="grow"
        type="range"
        step="5"
        aria-valuetext="{volume.percent}%"
        value={volume.percent}
        oninput={({ currentTarget }) => adjust(volume, currentTarget.valueAsNumber)}
      />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0 1rem;
  }

  input {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--gold);
    cursor: pointer;
  }
</style>
