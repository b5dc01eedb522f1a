<!-- The offer to a player who keeps losing one wave. -->
<script lang="ts">
  import { presence } from "../../state/presence.svelte.ts";
  import { keepsLosingWave, openPreviousWave } from "../../state/replay-actions.ts";
  import Icon from "../../widgets/Icon.svelte";
</script>

{#if presence.isOwner && keepsLosingWave()}
  <button
    data-tip="Open the replay, and take over wherever you like. This run stays as it is."
    onclick={openPreviousWave}
  >
    <Icon name="replay" />Go back to an earlier wave
  </button>
{/if}
