<!-- An action that the server offers. One that is not available can still be pressed, to hear why.
  Whoever only watches is not shown it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Action } from "../../server/protocol/index.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import Price from "./Price.svelte";

  interface Props extends HTMLButtonAttributes {
    action: Action;
    tip?: string;
    /** Whether quick presses each count, as for Undo. */
    repeats?: boolean;
    /** Shown in place of the action's label. */
    children?: Snippet;
  }

  const { action, tip, repeats = false, children, ...rest }: Props = $props();
  let isAwaited = false;

  /** Until the answer comes the button shows an old price, so a second press would buy something unseen. */
  async function send(): Promise<void> {
    if (isAwaited && !repeats) return;
    isAwaited = true;
    await connection.send(action);
    isAwaited = false;
  }
</script>

{#if presence.canPlay}
  <button
    type="button"
    aria-disabled={!action.available}
    data-tip={action.message ?? tip}
    data-repeats={repeats ? "" : undefined}
    onclick={send}
    {...rest}
  >
    {#if children}{@render children()}{:else}{action.label}{/if}
    {#if action.price}<Price energy={action.price} />{/if}
  </button>
{/if}
