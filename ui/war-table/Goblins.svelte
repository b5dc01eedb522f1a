<script lang="ts">
  import type { GoblinReport } from "../../server/protocol/index.ts";
  import { goblinPainting } from "../art/goblins.ts";
  import { link } from "../state/link.svelte.ts";
  import Picture from "../widgets/Picture.svelte";
  import { figure } from "../widgets/words.ts";
  import { harmOf } from "./words.ts";

  const { goblins }: { goblins: GoblinReport[] } = $props();
  const { goblinTemplates } = $derived(link.game);
</script>

<h3>Goblins</h3>
<ul class="stack">
  {#each goblins as goblin (goblin.templateId)}
    {const look = $derived(goblinTemplates.find(({ id }) => id === goblin.templateId)?.look)}
    <li class="row">
      {#if look}<Picture painting={goblinPainting(look)} rem={2.2} />{/if}
      <div class="grow">
        <p class="row"><b class="grow">{goblin.name}</b>{figure(goblin.deaths)} slain</p>
        <small>{harmOf(goblin)}</small>
      </div>
    </li>
  {/each}
</ul>
