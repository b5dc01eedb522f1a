<script lang="ts">
  import type { IconName } from "../art/icons.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { guideHidden, muted, routesHidden } from "../state/settings.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import VolumeControls from "../widgets/VolumeControls.svelte";
</script>

{#snippet toggle(icon: IconName, name: string, isOn: boolean, onclick: () => void)}
  <button class="switch" aria-pressed={isOn} {onclick}>
    <Icon name={icon} /><span class="grow">{name}</span><small aria-hidden="true">
      {isOn ? "On" : "Off"}
    </small>
  </button>
{/snippet}

<div class="stack">
  {@render toggle(muted.on ? "muted" : "sound", "Sound", !muted.on, muted.toggle)}
  <VolumeControls />
  {#if presence.canPlay}{@render toggle("guide", "Guide", !guideHidden.on, guideHidden.toggle)}{/if}
  {@render toggle("route", "The horde's routes", !routesHidden.on, routesHidden.toggle)}
  <button onclick={() => (panels.dialog = "keys")}><Icon name="help" />Change the keys</button>
</div>

<small>
  Icons by the artists of game-icons.net (CC BY 3.0). Set in Cinzel and Alegreya Sans (SIL Open Font License).
</small>

<style>
  .switch {
    text-align: left;
  }
</style>
