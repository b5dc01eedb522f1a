<!-- The selected trap: what it does, what it has left, and the ways to take it up. -->
<script lang="ts">
  import type { TrapView } from "../../../server/protocol/index.ts";
  import { PALETTE } from "../../art/palette.ts";
  import { trapPainting } from "../../art/traps.ts";
  import { trapKindOf } from "../../common/catalog-lookup.ts";
  import { formatNumber, pluralize } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import Meter from "../../widgets/Meter.svelte";
  import Picture from "../../widgets/Picture.svelte";
  import SidePanel from "../../widgets/SidePanel.svelte";
  import CellActions from "./CellActions.svelte";

  const { trap }: { trap: TrapView } = $props();
  const kind = $derived(trapKindOf(connection.game.catalog, trap.kind));
  const isSpent = $derived(trap.charges === 0);
</script>

{#if kind}
  <SidePanel title={kind.name}>
    <div class="row">
      <Picture painting={trapPainting(kind.look, isSpent)} rem={4} />
      <div class="stack grow">
        {#if trap.charges === null || kind.charges === null}
          It never runs out
        {:else}
          {isSpent ? "Spent" : `${formatNumber(trap.charges)} of ${pluralize(kind.charges, "charge")}`}
          <Meter label="Charges" value={trap.charges} max={kind.charges} color={PALETTE.gold} />
        {/if}
      </div>
    </div>
    <div class="actions"><CellActions id={trap.trapId} /></div>
    <p>{kind.description}</p>
    <small>{kind.effect}</small>
    {#if kind.charges !== null}<small>It is armed again for every wave, free.</small>{/if}
  </SidePanel>
{/if}

<style>
  .actions {
    display: grid;
    gap: 0.25rem;
  }

  .actions > :global(button) {
    justify-content: space-between;
  }
</style>
