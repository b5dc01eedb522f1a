<!-- Undo, redo and repair. Undoing changes what needs repair, so that button is always there, and of one width. -->
<script lang="ts">
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import Price from "../../widgets/Price.svelte";

  const { undo, redo, repairAll } = $derived(connection.game.actions);
  const suggested = $derived(!guideHidden.on && connection.game.guidance.step === "repair");
</script>

<ActionButton action={{ ...undo, price: null }} aria-label="Undo" tip={withKey("Undo", "undo")} repeats>
  <Icon name="undo" />
</ActionButton>
<ActionButton action={{ ...redo, price: null }} aria-label="Redo" tip={withKey("Redo", "redo")} repeats>
  <Icon name="redo" />
</ActionButton>
<ActionButton
  action={{ ...repairAll, price: null }}
  class={{ suggested }}
  style="padding: 0"
  tip="Repair everything that is damaged"
>
  <span class="repair">
    <Icon name="repair" />
    <span class={{ unseen: repairAll.price }}>Repair all</span>
    {#if repairAll.price}<Price energy={repairAll.price} />{/if}
  </span>
</ActionButton>

<style>
  .repair {
    position: relative;
    display: grid;
    justify-items: center;
    width: max(52px, 4rem);
    overflow: hidden;
    font-size: max(12px, 0.85rem);
    white-space: nowrap;
    --icon: 1.1rem;
  }
</style>
