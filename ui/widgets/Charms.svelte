<!-- The charms that a boss has left, with a few words while one holds. -->
<script lang="ts">
  import type { CharmsView } from "../../server/protocol/index.ts";
  import LevelDots from "./LevelDots.svelte";

  const { charms, whileHolding }: { charms: CharmsView; whileHolding: string } = $props();
</script>

<span class="charms row">
  <LevelDots level={charms.left} of={charms.count} label="{charms.left} of {charms.count} charms left" />
  {#if charms.holding}<b>{whileHolding}</b>{/if}
</span>

<style>
  .charms {
    flex: none;
    gap: 0.3rem;
    color: var(--gold);
  }
</style>
