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
    {const template = $derived(goblinTemplates.find(({ id }) => id === goblin.templateId))}
    <li class="row">
      {#if template}<Picture painting={goblinPainting(template.look)} rem={2.2} />{/if}
      <div class="grow">
        <p class="row"><b class="grow">{goblin.name}</b>{formatNumber(goblin.deaths)} slain</p>
        <small>{describeDamage(goblin)}</small>
        {#if template?.fears && goblin.damageDealt.objective > 0}
          <p><small><b>Fears:</b> {template.fears}</small></p>
        {/if}
      </div>
    </li>
  {/each}
</ul>
