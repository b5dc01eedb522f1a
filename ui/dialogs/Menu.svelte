<script lang="ts">
  import Milestones from "../panels/Milestones.svelte";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { downloadReplay, watchReplay } from "../state/replay-actions.ts";
  import { downloadSave, loadSave } from "../state/run-actions.ts";
  import { selection } from "../state/selection.svelte.ts";
  import { showTitle } from "../state/title-screen.ts";
  import Icon from "../widgets/Icon.svelte";

  let picker: HTMLInputElement;

  function showRun(): void {
    selection.enterMode("select");
    [panels.dialog, panels.side] = [null, "run"];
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
  <button onclick={() => (panels.dialog = "settings")}><Icon name="settings" />Settings</button>
  {#if presence.isOwner}<button onclick={showTitle}><Icon name="title" />Title screen</button>{/if}
</div>

<h3>This run</h3>
<Milestones />
<div class="pairs">
  <button onclick={showRun}><Icon name="tide" />Tide and relics</button>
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
  <button class="primary" onclick={() => (panels.dialog = "newRun")}><Icon name="horn" />New run</button>
{/if}

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
