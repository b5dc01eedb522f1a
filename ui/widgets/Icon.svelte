<script lang="ts">
  import { ICON_PATHS, type IconName } from "../art/icons.ts";

  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true"><path d={ICON_PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.15em);
    height: var(--icon, 1.15em);
    fill: currentColor;
  }
</style>
