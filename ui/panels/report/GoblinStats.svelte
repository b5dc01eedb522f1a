<script lang="ts">
  import type { GoblinReport } from "../../../server/protocol/index.ts";
  import { goblinPainting } from "../../art/goblins.ts";
  import { formatNumber } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { describeDamage } from "../../state/report-text.ts";
  import Picture from "../../widgets/Picture.svelte";

  const { goblins }: { goblins: GoblinReport[] } = $props();
  const { goblinTemplates } = $derived(connection.game);
</script>

<h3>Goblins</h3>
<ul class="stack">
  {#each goblins as goblin (goblin.templateId)}
    {const look = $derived(goblinTemplates.find(({ id }) => id === goblin.templateId)?.look)}
    <li class="row">
      {#if look}<Picture painting={goblinPainting(look)} rem={2.2} />{/if}
      <div class="grow">
        <p class="row"><b class="grow">{goblin.name}</b>{formatNumber(goblin.deaths)} slain</p>
        <small>{describeDamage(goblin)}</small>
      </div>
    </li>
  {/each}
</ul>
