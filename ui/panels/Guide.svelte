<script lang="ts">
  import { focusMap, putCursor } from "../input/cursor.ts";
  import { around, centerOf } from "../map/geometry.ts";
  import { camera } from "../state/camera.svelte.ts";
  import { hand } from "../state/hand.svelte.ts";
  import { link } from "../state/link.svelte.ts";
  import { suggestion } from "../state/previews.svelte.ts";
  import { guideHidden } from "../state/settings.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";
  import Pips from "../widgets/Pips.svelte";
  import Milestones from "./Milestones.svelte";

  const { guidance, catalog } = $derived(link.game);
  const { commandId: method, params, mapMode, focus } = $derived(guidance);
  let listing = $state(false);

  function show(event: MouseEvent): void {
    hand.enter(mapMode);
    const cells = suggestion.answer?.cells ?? [];
    if (mapMode !== "zone_buy") camera.closeIn(cells.length > 0 ? centerOf(around(cells)) : focus);
    if (event.detail === 0) putCursor(focus);
    focusMap();
  }
</script>

<section class="panel" aria-label="Guide">
  <div class="words stack" aria-live="polite">
    <h2 class="row"><Icon name="guide" />{guidance.title}</h2>
    <p>{guidance.text}</p>
  </div>
  <IconButton icon="close" label="Hide the guide" onclick={guideHidden.toggle} />
  {#if method !== null && method !== "wave.start_next"}
    <div class="deeds">
      {#if mapMode !== "select"}
        <button class={{ primary: hand.tool.mode !== mapMode }} onclick={show}>Show me</button>
      {/if}
      <button class="delegate" onclick={() => link.send({ method, params: params ?? {} })}>
        Do it for me
      </button>
    </div>
  {/if}
  <button class="progress roomy" aria-expanded={listing} onclick={() => (listing = !listing)}>
    <small>Milestones</small>
    <Pips level={guidance.milestones.length} of={catalog.milestones.length} />
  </button>
  {#if listing}<div class="list roomy"><Milestones /></div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 0.4rem;
    overflow-y: auto;
  }

  .words {
    gap: 0.25rem;
  }

  .deeds,
  .progress,
  .list {
    grid-column: 1 / -1;
  }

  .deeds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  .delegate {
    grid-column: 2;
  }

  .progress {
    justify-content: space-between;
    min-height: 1.5rem;
    padding: 0 0.2rem;
    border-color: transparent;
    background: none;
  }
</style>
