<!-- The report on a wave: the last one as it went, or the next one as it would go. -->
<script lang="ts">
  import { PALETTE } from "../../art/palette.ts";
  import { formatNumber, formatTime, pluralize } from "../../common/format.ts";
  import { returnToMap } from "../../input/keyboard-cursor.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { watchReplay } from "../../state/replay-actions.ts";
  import { framePoint } from "../../state/report-camera.ts";
  import { describeOutcome, waveName } from "../../state/report-text.ts";
  import { reportViewer } from "../../state/report-viewer.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import Meter from "../../widgets/Meter.svelte";
  import SidePanel from "../../widgets/SidePanel.svelte";
  import CauseStats from "./CauseStats.svelte";
  import DefenderStats from "./DefenderStats.svelte";
  import GoblinStats from "./GoblinStats.svelte";
  import OverlayPicker from "./OverlayPicker.svelte";
  import WaveChart from "./WaveChart.svelte";

  /** A replay of the breach begins this long before it. */
  const LEAD_IN_TICKS = 100;

  const { report, progress } = $derived(reportViewer);
  const isRehearsal = $derived(reportViewer.kind === "rehearsal");
  const title = $derived.by(() => {
    if (isRehearsal || !report) return isRehearsal ? "Rehearsal" : "Report";
    return report.drill ? "Practice drill" : waveName(report);
  });
</script>

<SidePanel {title}>
  {#if progress !== null}
    <p class="row"><span class="grow">Playing the wave out…</span><b>{Math.floor(progress * 100)}%</b></p>
    <Meter label="Rehearsal" value={progress * 100} max={100} color={PALETTE.gold} />
    <button onclick={returnToMap}>Cancel</button>
  {:else if report}
    {const { outcome, ticks, killed, objectiveHp, firstBreach } = $derived(report)}
    {#if reportViewer.outdated}
      <button class="primary" onclick={reportViewer.rehearse}>Things have changed. Rehearse again</button>
    {/if}
    <h3 class={["row", outcome]}>
      <Icon name={outcome === "cleared" ? "laurels" : "skull"} />{describeOutcome(report, isRehearsal)}
    </h3>
    <ul class="row">
      <li><b>{formatTime(ticks)}</b><small>of battle</small></li>
      <li><b>{formatNumber(killed)}</b><small>slain</small></li>
      <li><b>{formatNumber(report.breaches)} m</b><small>breached</small></li>
      <li><b>{formatNumber(Math.ceil(objectiveHp))}</b><small>health left</small></li>
    </ul>
    {#if report.lootedZones.length > 0}
      <p class="row">
        <Icon name="loot" />
        <span>
          <b>{pluralize(report.lootedZones.length, "zone")} looted.</b>
          <small>
            Looted land is hatched on the map. It gives no energy or score, and costs part of the reward.
          </small>
        </span>
      </p>
    {/if}
    <OverlayPicker {report} />
    <div class="row">
      {#if firstBreach}
        <button class="grow" data-tip="Jump to it" onclick={() => framePoint(firstBreach)}>
          <Icon name="breach" />First breach, {formatTime(firstBreach.tick)}
        </button>
      {:else}
        <small class="grow">No wall {isRehearsal ? "would be" : "was"} broken.</small>
      {/if}
      {#if !isRehearsal && presence.isOwner}
        {const lastFightTick = $derived(Math.max(0, (firstBreach?.tick ?? 0) - LEAD_IN_TICKS))}
        <button data-tip="Open the replay at this point" onclick={() => watchReplay({ lastFightTick })}>
          <Icon name="replay" />Watch
        </button>
      {/if}
    </div>
    <WaveChart {report} />
    <CauseStats {report} />
    <DefenderStats defenders={report.defenders} />
    <GoblinStats goblins={report.goblins} />
    {#if isRehearsal}<small>The real wave goes just like this, unless you give orders in it.</small>{/if}
  {:else}
    <p role="status">Playing the wave out…</p>
  {/if}
</SidePanel>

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
