<!-- It rises from the foot of the screen, so text that comes and goes stands above all the buttons. -->
<script lang="ts">
  import { pluralize } from "../../common/format.ts";
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { routes } from "../../state/horde-routes.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";
  import EarlierWaveButton from "../replay/EarlierWaveButton.svelte";
  import UndoRepairButtons from "../village/UndoRepairButtons.svelte";
  import Drills from "./Drills.svelte";
  import HordeCounts from "./HordeCounts.svelte";
  import WarTableButtons from "./WarTableButtons.svelte";
  import WaveIntel from "./WaveIntel.svelte";
  import WaveQuestion from "./WaveQuestion.svelte";

  /** Whether a side panel needs the room. */
  const { crowded }: { crowded: boolean } = $props();
  const { run, actions, guidance, catalog, lastOutcome } = $derived(connection.game);
  const planning = $derived(run.phase === "planning");
  /** Abandon keeps its row after the drill, dimmed, so that nothing else takes a late press. */
  const abandonShown = $derived(presence.canPlay && (run.drill || lastOutcome?.drill));
  /** On a phone, the scouts' report and the drills are folded away until they are asked for. */
  const unfolded = $derived(panels.side === "scouting");
  const suggested = $derived(presence.canPlay && !guideHidden.on && guidance.commandId === "wave.start_next");
</script>

<section class={["panel stack", { crowded: crowded && !unfolded }]} aria-label="Command">
  {#if run.phase === "combat"}
    <div class="counts stack"><HordeCounts /></div>
  {:else if unfolded || !crowded}
    <div class={["scouting", { roomy: !unfolded }]}>
      <div class="parts">
        <div class="stack">
          <WaveIntel />
          {#if routes.answer}
            {const { breaks, exact } = $derived(routes.answer)}
            <small>
              {exact ? "The routes" : "The likely routes"}
              {breaks.length > 0
                ? `break your walls in ${pluralize(breaks.length, "place")}.`
                : "break no wall."}
            </small>
          {/if}
        </div>
        <div class="stack">
          <EarlierWaveButton />
          <ActionButton action={actions.scout} tip={catalog.scouting[run.scoutingLevel + 1]}>
            <Icon name="scout" />{actions.scout.price === null ? "Fully scouted" : "Send scouts"}
          </ActionButton>
          {#if !run.retry && presence.isOwner}<Drills />{/if}
          <WarTableButtons />
        </div>
      </div>
    </div>
  {/if}
  {#if planning && !unfolded && !crowded && !selection.isBuilding}
    <div class="snug"><WaveQuestion brief /></div>
  {/if}
  {#if abandonShown}<ActionButton
      class="abandon"
      action={actions.abandonDrill}
      tip="End the drill and its harm. What you have built since stays"
    />{/if}
  {#if planning || abandonShown}
    <div class="last row">
      {#if presence.canPlay}<span class="history row snug"><UndoRepairButtons /></span>{/if}
      <IconButton
        class="snug"
        icon="scout"
        label={presence.isOwner ? "Scouts and drills" : "Scouts"}
        aria-expanded={unfolded}
        aria-disabled={!planning}
        onclick={() => planning && selection.togglePanel("scouting")}
      />
      {#if !presence.canPlay}
        <h3 class="grow">Planning wave {run.currentWave}</h3>
      {:else}
        <ActionButton
          action={actions.startWave}
          aria-disabled={!actions.startWave.available || (run.drill && !presence.isOwner)}
          class={["start primary grow", { suggested }]}
          tip={withKey("Sound the horn", "startWave")}
        >
          <Icon name="horn" />
          {#if planning}{run.retry ? "Retry" : "Start"}
            {run.drill ? "drill" : `wave ${run.currentWave}`}{:else}Under way{/if}
        </ActionButton>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    min-height: 0;
  }

  /* Reversed, so that it scrolls from its foot, where the buttons are. */
  .scouting {
    display: flex;
    flex-direction: column-reverse;
    max-height: 55dvh;
    overflow: hidden auto;
  }

  .parts,
  .parts > div {
    gap: 0.25rem;
  }

  .parts {
    display: grid;
  }

  h3 {
    padding-block: 0.3rem;
    color: var(--faint);
    text-align: center;
  }

  .last,
  .history {
    gap: 0.2rem;
  }

  .last > :global(.start) {
    min-height: max(2.5rem, var(--target));
    font: 700 1.15rem var(--display);
    white-space: nowrap;
  }

  /* A phone has the buttons in one row, whichever way it is held. */
  @media (orientation: portrait), (max-height: 520px), (max-width: 900px) {
    section {
      gap: 0.25rem;
      padding: 0.35rem;
    }

    .last > :global(.start) {
      padding-inline: 0.2rem;
      font-size: 1rem;
    }
  }

  /* On its side, the scouts' report spreads to the left, and the last row stays where it was. */
  @media (orientation: landscape) and ((max-height: 520px) or (max-width: 900px)) {
    .scouting {
      max-height: calc(100dvh - 11rem);
    }

    .parts {
      grid-template-columns: minmax(0, 1fr) var(--sheet);
      align-items: end;
      column-gap: 1rem;
    }

    .last,
    section > :global(.abandon) {
      align-self: end;
      width: var(--sheet);
      max-width: 100%;
    }
  }
</style>
