<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { IconName } from "../art/icons.ts";
  import Icon from "./Icon.svelte";

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    /** The key that does the same. */
    key?: string;
  }

  const { icon, label, key, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} data-tip={key ? `${label} (${key})` : label} {...rest}>
  <Icon name={icon} />
</button>

<style>
  button {
    padding: 0;
    --icon: 1.25rem;
  }
</style>
