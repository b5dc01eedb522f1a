<script lang="ts">
  import Label from "../map/Label.svelte";
  import { screens } from "../state/screens.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import { study } from "./study.svelte.ts";
  import { clockOf } from "./words.ts";

  const breach = $derived(study.report?.firstBreach);
</script>

{#if breach && screens.sheet === "study"}
  <Label at={{ x: breach.x + 0.5, y: breach.y - 1 }}>
    <span class="row"><Icon name="breach" />First breach, {clockOf(breach.tick)}</span>
  </Label>
{/if}

<style>
  span {
    padding: 0.15rem 0.45rem;
    border: 1px solid var(--bad);
    border-radius: 0.3rem;
    background: var(--panel);
    font-weight: 700;
    translate: 0 -70%;
  }
</style>
