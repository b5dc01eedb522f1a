<script lang="ts">
  import { company } from "../rooms/company.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import { downloadReplay, watchReplay } from "./replays.ts";
</script>

{#if company.paces}<button onclick={downloadReplay}><Icon name="save" />Download the replay</button>{/if}
{#if company.owns}<button onclick={() => watchReplay()}><Icon name="replay" />Watch the replay</button>{/if}
