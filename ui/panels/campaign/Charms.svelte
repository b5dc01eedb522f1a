<!-- The charms that a boss has left, and what to do while one holds. -->
<script lang="ts">
  import type { CharmsView } from "../../../server/protocol/index.ts";
  import LevelDots from "../../widgets/LevelDots.svelte";

  const { charms }: { charms: CharmsView } = $props();
</script>

<span class="charms row">
  <LevelDots level={charms.left} of={charms.count} label="{charms.left} of {charms.count} charms left" />
  {#if charms.holding}<b>A charm holds: aim a power</b>{/if}
</span>

<style>
  .charms {
    gap: 0.4rem;
    color: var(--gold);
    white-space: nowrap;
  }
</style>
