<script lang="ts">
  import Milestones from "../panels/Milestones.svelte";
  import { connection } from "../state/connection.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { downloadReplay, watchReplay } from "../state/replay-actions.ts";
  import { downloadSave, loadSave, regenerate, restart } from "../state/run-actions.ts";
  import { guideHidden, muted } from "../state/settings.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";

  const MAX_SEED = 2 ** 32 - 1;

  let seedText = $state(String(connection.game.run.seed));
  /** People copy numbers with spaces around them and separators between their thousands. */
  const seed = $derived(
    /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(seedText.trim()) ? Number(seedText.replace(/\D/g, "")) : NaN,
  );
  const seedValid = $derived(seed <= MAX_SEED);
  const isThisMap = $derived(seed === connection.game.run.seed);
  let picker: HTMLInputElement;

  function submitSeed(event: SubmitEvent): void {
    event.preventDefault();
    if (isThisMap) restart();
    else if (seedValid) regenerate(seed);
  }

  function pick(): void {
    const file = picker.files?.[0];
    if (file) void loadSave(file);
    picker.value = "";
  }
</script>

<div class="pairs">
  <button onclick={() => (panels.dialog = "bestiary")}><Icon name="bestiary" />Bestiary</button>
  <button onclick={() => (panels.dialog = "keys")}><Icon name="help" />Controls</button>
  <button aria-pressed={!guideHidden.on} onclick={guideHidden.toggle}><Icon name="guide" />Guide</button>
  <button aria-pressed={!muted.on} onclick={muted.toggle}>
    <Icon name={muted.on ? "muted" : "sound"} />Sound
  </button>
</div>

<h3>This run</h3>
<Milestones />
<div class="pairs">
  {#if !presence.isReplay}<button onclick={() => (panels.dialog = "room")}>
      <Icon name="people" />Room
    </button>{/if}
  {#if presence.canPlay}<button onclick={downloadSave}><Icon name="save" />Download a save</button>{/if}
  {#if presence.isOwner}
    <button onclick={() => (panels.dialog = "backups")}><Icon name="backup" />Earlier runs</button>
    <button
      data-tip="It opens replays too. You can also drop either on the map"
      onclick={() => picker.click()}
    >
      <Icon name="load" />Load a save
    </button>
  {/if}
  {#if presence.canSetSpeed}<button onclick={downloadReplay}>
      <Icon name="save" />Download the replay
    </button>{/if}
  {#if presence.isOwner}<button onclick={() => watchReplay()}>
      <Icon name="replay" />Watch the replay
    </button>{/if}
</div>
<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={pick} />

{#if presence.isOwner}
  <h3>A new run</h3>
  <form class="stack" onsubmit={submitSeed}>
    <div class="row">
      <label for="seed">Seed</label>
      <input
        id="seed"
        class="grow"
        inputmode="numeric"
        autocomplete="off"
        aria-invalid={!seedValid}
        aria-describedby="seed-rule"
        bind:value={seedText}
      />
      <IconButton
        icon="dice"
        label="Roll a seed"
        data-repeats
        onclick={() => (seedText = String(Math.floor(Math.random() * 1e6)))}
      />
    </div>
    <p id="seed-rule" role="status">{seedValid ? "" : "A seed is a whole number from 0 to 4,294,967,295."}</p>
    <button aria-disabled={!seedValid}>{isThisMap ? "Start again" : "Make this map"}</button>
  </form>
{/if}

<small>
  Icons by the artists of game-icons.net (CC BY 3.0). Set in Cinzel and Alegreya Sans (SIL Open Font License).
</small>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  p {
    min-height: 1.2em;
    color: var(--bad);
  }
</style>
