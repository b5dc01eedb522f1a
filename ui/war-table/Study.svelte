<!-- A wave laid out for study: the last one as it went, or the next one as it would go. -->
<script lang="ts">
  import { focusMap } from "../input/cursor.ts";
  import { PALETTE } from "../map/palette.ts";
  import { company } from "../rooms/company.svelte.ts";
  import { hand } from "../state/hand.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import Meter from "../widgets/Meter.svelte";
  import Sheet from "../widgets/Sheet.svelte";
  import { figure } from "../widgets/words.ts";
  import Chart from "./Chart.svelte";
  import Defenders from "./Defenders.svelte";
  import { revealPlace } from "./framing.ts";
  import Goblins from "./Goblins.svelte";
  import Overlays from "./Overlays.svelte";
  import { watchReplay } from "./replays.ts";
  import { study } from "./study.svelte.ts";
  import { clockOf, verdictOf, waveName } from "./words.ts";

  /** A replay of the breach begins this long before it. */
  const LEAD_IN_TICKS = 100;

  const { report, progress } = $derived(study);
  const isRehearsal = $derived(study.kind === "rehearsal");

  function cancel(): void {
    hand.enter("select");
    focusMap();
  }
</script>

<Sheet title={isRehearsal ? "Rehearsal" : report ? waveName(report) : "Report"}>
  {#if progress !== null}
    <p class="row"><span class="grow">Playing the wave out…</span><b>{Math.floor(progress * 100)}%</b></p>
    <Meter label="Rehearsal" value={progress * 100} max={100} color={PALETTE.gold} />
    <button onclick={cancel}>Cancel</button>
  {:else if report}
    {const { outcome, ticks, killed, objectiveHp, firstBreach } = $derived(report)}
    {#if study.outdated}
      <button class="primary" onclick={study.rehearse}>Things have changed. Rehearse again</button>
    {/if}
    <h3 class={["row", outcome]}>
      <Icon name={outcome === "cleared" ? "laurels" : "skull"} />{verdictOf(report, isRehearsal)}
    </h3>
    <ul class="row">
      <li><b>{clockOf(ticks)}</b><small>of battle</small></li>
      <li><b>{figure(killed)}</b><small>slain</small></li>
      <li><b>{figure(report.breaches)} m</b><small>breached</small></li>
      <li><b>{figure(Math.ceil(objectiveHp))}</b><small>health left</small></li>
    </ul>
    <Overlays {report} />
    <div class="row">
      {#if firstBreach}
        <button class="grow" data-tip="Jump to it" onclick={() => revealPlace(firstBreach)}>
          <Icon name="breach" />First breach, {clockOf(firstBreach.tick)}
        </button>
      {:else}
        <small class="grow">No wall {isRehearsal ? "would be" : "was"} broken.</small>
      {/if}
      {#if !isRehearsal && company.owns}
        {const lastFightTick = $derived(Math.max(0, (firstBreach?.tick ?? 0) - LEAD_IN_TICKS))}
        <button data-tip="Open the replay at this point" onclick={() => watchReplay({ lastFightTick })}>
          <Icon name="replay" />Watch
        </button>
      {/if}
    </div>
    <Chart {report} />
    <Defenders defenders={report.defenders} />
    <Goblins goblins={report.goblins} />
    {#if isRehearsal}<small>The real wave goes just like this, unless you give orders in it.</small>{/if}
  {:else}
    <p role="status">Playing the wave out…</p>
  {/if}
</Sheet>

<style>
  h3 {
    color: var(--good);
    font-size: 1.1rem;
  }

  .failed {
    color: var(--bad);
  }

  li {
    display: grid;
    flex: 1;
    justify-items: center;
    white-space: nowrap;
  }

  li b {
    font-size: 1.2rem;
  }
</style>
