<!-- It rises from the foot of the screen, so words that come and go stand above all the buttons. -->
<script lang="ts">
  import { company } from "../../rooms/company.svelte.ts";
  import { screens } from "../../state/screens.svelte.ts";
  import { hand } from "../../state/hand.svelte.ts";
  import { link } from "../../state/link.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import RouteSummary from "../../war-table/RouteSummary.svelte";
  import WarTable from "../../war-table/WarTable.svelte";
  import WayBack from "../../war-table/WayBack.svelte";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";
  import History from "../village/History.svelte";
  import Census from "./Census.svelte";
  import Drills from "./Drills.svelte";
  import Intel from "./Intel.svelte";

  /** Whether a sheet needs the room. */
  const { crowded }: { crowded: boolean } = $props();
  const { run, actions, guidance, catalog, lastOutcome } = $derived(link.game);
  const planning = $derived(run.phase === "planning");
  /** Abandon keeps its row after the drill, dimmed, so that nothing else takes a late press. */
  const abandonShown = $derived(company.plays && (run.drill || lastOutcome?.drill));
  /** On a phone, the scouts' report and the drills are folded away until they are asked for. */
  const unfolded = $derived(screens.sheet === "report");
  const suggested = $derived(company.plays && !guideHidden.on && guidance.commandId === "wave.start_next");
</script>

<section class={["panel stack", { crowded: crowded && !unfolded }]} aria-label="Command">
  {#if run.phase === "combat"}
    <div class="census stack"><Census /></div>
  {:else if unfolded || !crowded}
    <div class={["report", { roomy: !unfolded }]}>
      <div class="stack">
        <Intel />
        <RouteSummary />
        <WayBack />
        {#if !company.replaying}
          <ActionButton action={actions.scout} tip={catalog.scouting[run.scoutingLevel + 1]}>
            <Icon name="scout" />{actions.scout.price === null ? "Fully scouted" : "Send scouts"}
          </ActionButton>
        {/if}
        {#if !run.retry && company.owns}<Drills />{/if}
        <WarTable />
      </div>
    </div>
  {/if}
  {#if abandonShown}<ActionButton
      class="abandon"
      action={actions.abandonDrill}
      tip="End the drill and its harm. What you have built since stays"
    />{/if}
  {#if planning || abandonShown}
    <div class="last row">
      {#if company.plays}<span class="history row snug"><History /></span>{/if}
      <IconButton
        class="snug"
        icon="scout"
        label="Scouts and drills"
        aria-expanded={unfolded}
        aria-disabled={!planning}
        onclick={() => planning && hand.toggleSheet("report")}
      />
      {#if company.replaying}
        <h3 class="grow">Planning wave {run.currentWave}</h3>
      {:else}
        <ActionButton
          action={actions.startWave}
          aria-disabled={!actions.startWave.available || !(run.drill ? company.owns : company.plays)}
          class={["start primary grow", { suggested }]}
          tip="Sound the horn (N)"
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
  .report {
    display: flex;
    flex-direction: column-reverse;
    max-height: 55dvh;
    overflow: hidden auto;
  }

  .report > div {
    gap: 0.25rem;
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
    min-height: max(2.8rem, var(--target));
    font: 700 1.15rem var(--display);
    white-space: nowrap;
  }

  @media (orientation: portrait) {
    section {
      padding: 0.35rem;
    }

    .last > :global(.start) {
      padding-inline: 0.2rem;
      font-size: 1rem;
    }
  }

  @media (orientation: landscape) {
    .last {
      flex-wrap: wrap;
    }

    .last > :global(.start) {
      flex-basis: 100%;
    }
  }

  /* A phone on its side has no height for these and a sheet. */
  @media (max-height: 520px) {
    .crowded:not(:has(.last)),
    .crowded > :is(.census, :global(.abandon)) {
      display: none;
    }
  }
</style>
