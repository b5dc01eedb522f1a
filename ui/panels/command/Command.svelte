<script lang="ts">
  import { company } from "../../rooms/company.svelte.ts";
  import { screens } from "../../state/screens.svelte.ts";
  import { hand } from "../../state/hand.svelte.ts";
  import { link } from "../../state/link.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import WarTable from "../../war-table/WarTable.svelte";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";
  import History from "../village/History.svelte";
  import Census from "./Census.svelte";
  import Drills from "./Drills.svelte";
  import Intel from "./Intel.svelte";

  /** Whether a sheet needs the room. */
  const { crowded }: { crowded: boolean } = $props();
  const { run, actions, guidance } = $derived(link.game);
  /** On a phone, the scouts' report and the drills are folded away until they are asked for. */
  const unfolded = $derived(screens.sheet === "report");
  const suggested = $derived(company.plays && !guideHidden.on && guidance.commandId === "wave.start_next");
</script>

<section class="panel stack" aria-label="Command">
  {#if run.phase === "combat"}
    <Census />
  {:else if unfolded || !crowded}
    <div class={["report stack", { roomy: !unfolded }]}>
      <Intel />
      <WarTable />
      {#if !run.retry && company.owns}<Drills />{/if}
    </div>
  {/if}
  {#if run.drill && company.plays}<ActionButton
      action={actions.abandonDrill}
      tip="Return the run to how it stood before the drill"
    />{/if}
  {#if run.phase === "planning"}
    <div class="last row">
      {#if company.plays}<span class="history row snug"><History /></span>{/if}
      <IconButton
        class="snug"
        icon="scout"
        label="Scouts and drills"
        aria-expanded={unfolded}
        onclick={() => hand.toggleSheet("report")}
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
          <Icon name="horn" />{run.retry ? "Retry" : "Start"}
          {run.drill ? "drill" : `wave ${run.currentWave}`}
        </ActionButton>
      {/if}
    </div>
  {/if}
</section>

<style>
  .report {
    max-height: 55dvh;
    overflow: hidden auto;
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
</style>
