<script lang="ts">
  import { boundsOf, centerOf, contains } from "../common/geometry.ts";
  import { focusMap, putCursor } from "../input/keyboard-cursor.ts";
  import { camera } from "../state/camera.svelte.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { idOf } from "../state/map-ui-state.ts";
  import { guidePreview } from "../state/previews.svelte.ts";
  import { openRelicOffer } from "../state/relic-offer.ts";
  import { selection } from "../state/selection.svelte.ts";
  import { guideHidden } from "../state/settings.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";
  import LevelDots from "../widgets/LevelDots.svelte";
  import Milestones from "./Milestones.svelte";

  const { guidance, catalog } = $derived(connection.game);
  const { commandId: method, params, mapMode, focus } = $derived(guidance);
  /** A step that is done in the inspector shows the way by selecting its structure. */
  const structure = $derived.by(() => {
    if (guidance.step !== "upgrade_wall" && guidance.step !== "repair") return undefined;
    const { buildings, wallPieces } = connection.game;
    const building = buildings.find(
      (it) => guidance.step === "repair" && it.hp < it.maxHp && contains(it, focus),
    );
    return building ?? wallPieces.find(({ geometry }) => contains(geometry, focus));
  });
  let listing = $state(false);

  function show(event: MouseEvent): void {
    if (mapMode === "power") selection.aimPower(String(params?.characterId));
    else selection.enterMode(mapMode);
    const cells = guidePreview.answer?.cells ?? [];
    if (mapMode !== "zone_buy") camera.closeIn(cells.length > 0 ? centerOf(boundsOf(cells)) : focus);
    if (structure) return selection.select(idOf(structure));
    if (event.detail === 0) putCursor(focus);
    focusMap();
  }
</script>

<section class="panel" aria-label="Guide">
  <div class="text">
    <IconButton icon="close" label="Hide the guide" onclick={guideHidden.toggle} />
    <div aria-live="polite">
      <h2 class="row"><Icon name="guide" />{guidance.title}</h2>
      <p>{guidance.text}</p>
    </div>
  </div>
  {#if method !== null && method !== "wave.start_next"}
    <div class="buttons">
      {#if method === "relic.choose"}
        <button class="primary" onclick={openRelicOffer}>Show me</button>
      {:else if guidance.step === "revive"}
        <button class="primary" onclick={() => selection.focusHero(String(params?.characterId))}>
          Show me
        </button>
      {:else if mapMode !== "select" || structure}
        <button
          class={{ primary: structure ? !selection.structure : selection.tool.mode !== mapMode }}
          onclick={show}
        >
          Show me
        </button>
      {/if}
      <button class="delegate" onclick={() => connection.send({ method, params: params ?? {} })}>
        Do it for me
      </button>
    </div>
  {/if}
  <button class="progress roomy" aria-expanded={listing} onclick={() => (listing = !listing)}>
    <small>Milestones</small>
    <LevelDots level={guidance.milestones.length} of={catalog.milestones.length} />
  </button>
  {#if listing}<div class="list roomy"><Milestones /></div>{/if}
</section>

<style>
  section {
    display: grid;
    align-items: start;
    gap: 0.4rem;
    overflow-y: auto;
  }

  .text > :global(button) {
    float: right;
    margin-left: 0.4rem;
  }

  h2 {
    margin-bottom: 0.25rem;
  }

  .buttons {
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

  @media (pointer: coarse) {
    .progress {
      min-height: var(--target);
    }
  }
</style>
