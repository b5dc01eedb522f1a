<!-- The offer to a player who keeps losing one wave. -->
<script lang="ts">
  import { company } from "../rooms/company.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import { goBack, isStuck } from "./replays.ts";
</script>

{#if company.owns && isStuck()}
  <button
    data-tip="Open the replay, and take over wherever you like. This run stays as it is."
    onclick={goBack}
  >
    <Icon name="replay" />Go back to an earlier wave
  </button>
{/if}
