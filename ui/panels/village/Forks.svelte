<!-- What each form of a tower's last tier would do. -->
<script lang="ts">
  import type { BuildingView, ForkView } from "../../../server/protocol/index.ts";
  import { structurePainting } from "../../art/structures.ts";
  import { structureKindOf } from "../../common/catalog-lookup.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import Picture from "../../widgets/Picture.svelte";

  const { forks, building }: { forks: readonly ForkView[]; building: BuildingView } = $props();
  const look = $derived(structureKindOf(connection.game.catalog, building.kind)?.look);
</script>

<p class="row"><Icon name="fork" />Upgrade it to one of these:</p>
{#each forks as { id, name, description, effect }, fork (id)}
  <div class="row">
    {#if look}<Picture
        painting={structurePainting(look, building, { tier: building.tier + 1, fork })}
        rem={3.2}
      />{/if}
    <div class="grow">
      <p><b>{name}.</b> {description}</p>
      <small>{effect}</small>
    </div>
  </div>
{/each}

<style>
  b {
    color: var(--gold);
  }
</style>
