<!-- Lays the panels over the map's edges: three columns on a wide screen, and a grid on a phone. -->
<script lang="ts">
  import type { TerrainView } from "../../server/protocol/index.ts";
  import { keepFocusNearSelection } from "../input/keep-focus.svelte.ts";
  import { focusMap } from "../input/keyboard-cursor.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { selection } from "../state/selection.svelte.ts";
  import { guideHidden } from "../state/settings.svelte.ts";
  import BossBars from "./campaign/BossBars.svelte";
  import RelicReminder from "./campaign/RelicReminder.svelte";
  import RunButton from "./campaign/RunButton.svelte";
  import RunPanel from "./campaign/RunPanel.svelte";
  import TideWarning from "./campaign/TideWarning.svelte";
  import CommandPanel from "./command/CommandPanel.svelte";
  import EndgateBar from "./EndgateBar.svelte";
  import Guide from "./Guide.svelte";
  import HeroBar from "./heroes/HeroBar.svelte";
  import Roster from "./heroes/Roster.svelte";
  import Minimap from "./minimap/Minimap.svelte";
  import Notices from "./Notices.svelte";
  import OutcomeBanner from "./OutcomeBanner.svelte";
  import ReplayBar from "./replay/ReplayBar.svelte";
  import ReportPanel from "./report/ReportPanel.svelte";
  import RoomButton from "./RoomButton.svelte";
  import RunStatus from "./RunStatus.svelte";
  import SpeedControls from "./SpeedControls.svelte";
  import Inspector from "./village/Inspector.svelte";
  import Toolbar from "./village/Toolbar.svelte";
  import ToolOptions from "./village/ToolOptions.svelte";
  import TrapInspector from "./village/TrapInspector.svelte";
  import Upgrades from "./village/Upgrades.svelte";
  import ZoneAdvice from "./village/ZoneAdvice.svelte";

  const { terrain }: { terrain: TerrainView } = $props();
  keepFocusNearSelection();

  const busy = $derived(panels.side !== null || selection.structure !== null);
  /** The guide's parting words do not stay over a battle. */
  const isGuideDone = $derived(
    connection.game.guidance.step === "done" && connection.game.run.phase === "combat",
  );
</script>

<!-- A button that is clicked hands the keys back to the map, so that Space pauses and does not press it again. -->
<div
  class={[
    "hud",
    {
      busy,
      scouting: panels.side === "scouting" && connection.game.run.phase === "planning",
      mainDowned: connection.game.run.mainDownedPenalty,
      hasTool: selection.tool.mode !== "select",
      building: selection.isBuilding,
      buying: selection.tool.mode === "zone_buy",
    },
  ]}
  role="presentation"
  onclick={(event) => event.detail > 0 && focusMap()}
>
  <div class="column">
    <div class="status" style:--area="status"><RunStatus /></div>
    <div class="campaign" style:--area="campaign"><RunButton /></div>
    <div class="guide" style:--area="guide">
      {#if !guideHidden.on && !isGuideDone && presence.canPlay}<Guide />{/if}
    </div>
    <div class="heroes" style:--area="heroes"><HeroBar /></div>
    <div class="minimap" style:--area="minimap"><Minimap {terrain} /></div>
  </div>
  <div class="column middle">
    <div class="endgate" style:--area="endgate"><EndgateBar /></div>
    <div class="tide" style:--area="tide"><TideWarning /><BossBars /></div>
    <div class="news" style:--area="news"><Notices /><OutcomeBanner /><RelicReminder /></div>
    <div class="tool-options" style:--area="tool-options"><ToolOptions /></div>
    <div class="toolbar" style:--area="toolbar">
      {#if presence.canPlay}<Toolbar />{:else if presence.isReplay}<ReplayBar />{/if}
    </div>
  </div>
  <div class="column">
    <div class="controls" style:--area="controls"><SpeedControls /></div>
    <div class="room-button" style:--area="room-button">
      {#if !presence.isReplay}<RoomButton />{/if}
    </div>
    <div class="side-panel" style:--area="side-panel">
      {#if selection.structure && "trapId" in selection.structure}
        <TrapInspector trap={selection.structure} />
      {:else if selection.structure}
        <Inspector structure={selection.structure} />
      {:else if panels.side === "roster"}
        <Roster />
      {:else if panels.side === "village"}
        <Upgrades />
      {:else if panels.side === "report"}
        <ReportPanel />
      {:else if panels.side === "run"}
        <RunPanel />
      {:else if selection.tool.mode === "zone_buy"}
        <ZoneAdvice />
      {/if}
    </div>
    <div class="command" style:--area="command"><CommandPanel crowded={busy} /></div>
  </div>
</div>

<style>
  .hud {
    position: fixed;
    inset: var(--gap);
    display: grid;
    gap: var(--gap);
    pointer-events: none;
  }

  .column > div {
    display: flex;
    grid-area: var(--area);
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  .column > .side-panel,
  .column > .news {
    min-height: 0;
  }

  .news {
    align-items: center;
  }

  .column > .tide:not(:has(:global(.panel))) {
    display: none;
  }

  @media (orientation: landscape) and (min-height: 521px) and (min-width: 901px) {
    .hud {
      grid-template: 100% / var(--left) minmax(0, 1fr) max(19rem, 8 * var(--target) + 2.1rem);
      --left: max(17rem, 6 * var(--target) + 1.9rem);
    }

    .column {
      display: flex;
      flex-direction: column;
      gap: var(--gap);
    }

    .middle {
      align-items: center;
    }

    .middle > div {
      max-width: 100%;
    }

    .guide,
    .news,
    .side-panel {
      flex: 1;
      min-height: 0;
    }

    .column,
    .command {
      min-height: 0;
    }

    .status,
    .campaign,
    .heroes {
      max-width: 100%;
      align-self: start;
    }

    .controls,
    .room-button {
      align-self: end;
    }
  }

  /* A phone on its side has a bar above and a bar below, the heroes down the left, and sheets on the right. */
  @media (orientation: landscape) and ((max-height: 520px) or (max-width: 900px)) {
    .hud {
      grid-template:
        "status status campaign endgate endgate room-button controls" auto
        "heroes tide tide tide tide minimap minimap" auto
        "heroes guide guide news news minimap minimap" minmax(0, 1fr)
        "heroes toolbar toolbar toolbar command command command" auto /
        auto 9.4rem 8.8rem minmax(0, 1fr) minmax(0, 9rem) 5rem calc(3 * var(--target) + 0.6rem);
      --gap: 0.3rem;
      --sheet: calc(3 * var(--target) + 14.3rem);
    }

    .column {
      display: contents;
    }

    .status,
    .campaign,
    .controls,
    .room-button {
      max-height: calc(var(--target) + 2px);
    }

    .hud .controls > :global(.panel) {
      padding: 0;
    }

    /* It must not widen the heroes' column. */
    .status {
      contain: inline-size;
    }

    :is(.campaign, .endgate) > :global(.panel) {
      flex: 1;
      justify-content: center;
    }

    .tide,
    .endgate,
    .toolbar,
    .tool-options {
      align-items: center;
    }

    .controls,
    .room-button,
    .minimap {
      align-items: end;
    }

    .toolbar,
    .tool-options,
    .command {
      justify-content: end;
    }

    .heroes,
    .guide {
      min-height: 0;
    }

    .column > .tool-options {
      grid-area: toolbar;
    }

    .column > .side-panel {
      grid-area: 2 / 5 / 4 / -1;
    }

    .busy .news,
    .buying .news {
      grid-column: 2 / 5;
    }

    :is(.busy, .buying) .tide {
      grid-column-end: 5;
    }

    .scouting .command {
      grid-column-start: 2;
    }

    /* There is room for a tool's options or for the toolbar. Done brings the toolbar back. */
    .hasTool .toolbar,
    .scouting .toolbar,
    :is(.busy, .building) .minimap,
    :is(.busy, .building) :global(.relic),
    :is(.busy, .buying) .guide {
      display: none;
    }
  }

  @media (orientation: portrait) {
    .hud {
      grid-template:
        "status status status controls" auto
        "endgate endgate campaign campaign" auto
        "tide tide tide tide" auto
        "guide guide guide guide" auto
        "heroes room-button room-button minimap" minmax(0, 1fr)
        "news news news news" auto
        "side-panel side-panel side-panel side-panel" auto
        "tool-options tool-options tool-options tool-options" auto
        "toolbar toolbar toolbar toolbar" auto
        "command command command command" auto / auto 1fr auto calc(3 * var(--target) + 1.2rem);
      row-gap: 0;
    }

    .column {
      display: contents;
    }

    .column > div:has(:global(.panel)):not(.command) {
      margin-bottom: var(--gap);
    }

    :is(.endgate, .campaign) > :global(.panel) {
      flex: 1;
      justify-content: center;
    }

    /* The offer to revive the main hero needs the whole row. The menu still leads to the run's panel. */
    .mainDowned .endgate {
      grid-column-end: -1;
    }

    .mainDowned .campaign {
      display: none;
    }

    .controls {
      justify-self: end;
    }

    .room-button {
      align-items: end;
      margin-inline: var(--gap);
    }

    .minimap {
      container-type: size;
    }

    .side-panel {
      max-height: 42dvh;
    }

    /* Below both a boss and the guide, it would lie on the fight. */
    .hud:has(.tide :global(.boss)):has(.guide :global(.panel)) .minimap {
      display: none;
    }

    /* A side panel, or the ground to build on, takes the room of what can wait. */
    :is(.busy, .building) :is(.heroes, .room-button, .minimap),
    :is(.busy, .building) :global(.relic),
    .column > .tide:is(.busy *),
    :is(.busy, .buying) .guide {
      display: none;
    }

    @container (max-height: 10rem) {
      .minimap > :global(.panel) {
        display: none;
      }
    }
  }
</style>
