<script lang="ts">
  import { formatTime } from "../../common/format.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { reportViewer } from "../../state/report-viewer.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import MapLabel from "./MapLabel.svelte";

  const breach = $derived(reportViewer.report?.firstBreach);
</script>

{#if breach && panels.side === "report"}
  <MapLabel side="above" at={{ x: breach.x + 0.5, y: breach.y - 1 }}>
    <span class="row"><Icon name="breach" />First breach, {formatTime(breach.tick)}</span>
  </MapLabel>
{/if}

<style>
  span {
    padding: 0.15rem 0.45rem;
    border: 1px solid var(--bad);
    border-radius: 0.3rem;
    background: var(--panel);
    font-weight: 700;
  }
</style>
