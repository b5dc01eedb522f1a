<!-- Undo, redo and repair. -->
<script lang="ts">
  import { link } from "../../state/link.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import Icon from "../../widgets/Icon.svelte";

  const { undo, redo, repairAll } = $derived(link.game.actions);
</script>

<ActionButton action={{ ...undo, price: null }} aria-label="Undo" tip="Undo (Ctrl+Z)">
  <Icon name="undo" />
</ActionButton>
<ActionButton action={{ ...redo, price: null }} aria-label="Redo" tip="Redo (Ctrl+Y)">
  <Icon name="redo" />
</ActionButton>
{#if repairAll.price}
  <ActionButton class="repair" action={repairAll} tip="Repair everything that is damaged">
    <span class="row"><Icon name="repair" /><span class="words">Repair all</span></span>
  </ActionButton>
{/if}

<style>
  @media (orientation: portrait), (max-height: 520px), (max-width: 900px) {
    .words {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
