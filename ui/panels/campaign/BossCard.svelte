<!-- A boss's picture, name and rule. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { BossView } from "../../../server/protocol/index.ts";
  import { goblinPainting } from "../../art/goblins.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import Picture from "../../widgets/Picture.svelte";

  interface Props {
    boss: Pick<BossView, "templateId" | "name" | "description">;
    /** Shown beside the name. */
    children?: Snippet;
  }

  const { boss, children }: Props = $props();
  const look = $derived(connection.game.goblinTemplates.find(({ id }) => id === boss.templateId)?.look);
</script>

<div class="row grow">
  {#if look}<Picture painting={goblinPainting(look)} rem={2.8} />{/if}
  <div class="grow">
    <p class="row"><b>{boss.name}</b>{@render children?.()}</p>
    <small>{boss.description}</small>
  </div>
</div>

<style>
  small {
    display: block;
  }
</style>
