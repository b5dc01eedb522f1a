<!-- An action that the server offers. One that is not available can still be pressed, to hear why. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Action } from "../../server/protocol/index.ts";
  import { link } from "../state/link.svelte.ts";
  import Price from "./Price.svelte";

  interface Props extends HTMLButtonAttributes {
    action: Action;
    tip?: string;
    /** Shown in place of the action's label. */
    children?: Snippet;
  }

  const { action, tip, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-disabled={!action.available}
  data-tip={action.message ?? tip}
  onclick={() => link.send(action)}
  {...rest}
>
  {#if children}{@render children()}{:else}{action.label}{/if}
  {#if action.price}<Price energy={action.price} />{/if}
</button>
