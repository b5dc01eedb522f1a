<!-- Lays the panels over the map's edges: three columns on a wide screen, and rows on a tall one. -->
<script lang="ts">
  import type { TerrainView } from "../../server/protocol/index.ts";
  import { focusMap } from "../input/cursor.ts";
  import { company } from "../rooms/company.svelte.ts";
  import Presence from "../rooms/Presence.svelte";
  import { hand } from "../state/hand.svelte.ts";
  import { link } from "../state/link.svelte.ts";
  import { screens } from "../state/screens.svelte.ts";
  import { guideHidden } from "../state/settings.svelte.ts";
  import ReplayBar from "../war-table/ReplayBar.svelte";
  import Study from "../war-table/Study.svelte";
  import Banner from "./Banner.svelte";
  import Command from "./command/Command.svelte";
  import Controls from "./Controls.svelte";
  import EndgateBar from "./EndgateBar.svelte";
  import Guide from "./Guide.svelte";
  import HeroBar from "./heroes/HeroBar.svelte";
  import Roster from "./heroes/Roster.svelte";
  import Minimap from "./minimap/Minimap.svelte";
  import Notices from "./Notices.svelte";
  import Standing from "./Standing.svelte";
  import Inspector from "./village/Inspector.svelte";
  import Toolbar from "./village/Toolbar.svelte";
  import Tray from "./village/Tray.svelte";
  import Upgrades from "./village/Upgrades.svelte";
  import ZoneAdvice from "./village/ZoneAdvice.svelte";

  const { terrain }: { terrain: TerrainView } = $props();
  const busy = $derived(screens.sheet !== null || hand.selected !== null);
  /** The guide's parting words do not stay over a battle. */
  const guideRests = $derived(link.game.guidance.step === "done" && link.game.run.phase === "combat");
</script>

<!-- A button that is clicked hands the keys back to the map, so that Space pauses and does not press it again. -->
<div
  class={["hud", { busy, building: hand.builds, buying: hand.tool.mode === "zone_buy" }]}
  role="presentation"
  onclick={(event) => event.detail > 0 && focusMap()}
>
  <div class="column">
    <div class="standing"><Standing /></div>
    <div class="guide">
      {#if !guideHidden.on && !guideRests && company.plays}<Guide />{/if}
    </div>
    <div class="heroes"><HeroBar /></div>
    <div class="minimap"><Minimap {terrain} /></div>
  </div>
  <div class="column middle">
    <div class="endgate"><EndgateBar /></div>
    <div class="news"><Notices /><Banner /></div>
    <div class="tray"><Tray /></div>
    <div class="toolbar">
      {#if company.plays}<Toolbar />{:else if company.replaying}<ReplayBar />{/if}
    </div>
  </div>
  <div class="column">
    <div class="controls"><Controls /></div>
    <div class="company">
      {#if !company.replaying}<Presence />{/if}
    </div>
    <div class="sheet">
      {#if hand.selected}
        <Inspector structure={hand.selected} />
      {:else if screens.sheet === "roster"}
        <Roster />
      {:else if screens.sheet === "village"}
        <Upgrades />
      {:else if screens.sheet === "study"}
        <Study />
      {:else if hand.tool.mode === "zone_buy"}
        <ZoneAdvice />
      {/if}
    </div>
    <div class="command"><Command crowded={busy} /></div>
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
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  .column > .sheet,
  .column > .news {
    min-height: 0;
  }

  .news {
    align-items: center;
  }

  @media (orientation: landscape) {
    .hud {
      grid-template: 100% / var(--left) minmax(0, 1fr) max(19rem, 8 * var(--target) + 2.1rem);
      --left: max(17rem, 5 * var(--target) + 1.5rem);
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
    .sheet {
      flex: 1;
      min-height: 0;
    }

    .column,
    .command {
      min-height: 0;
    }

    .standing,
    .heroes {
      align-self: start;
    }

    .controls,
    .company {
      align-self: end;
    }
  }

  @media (orientation: landscape) and ((max-height: 520px) or (max-width: 900px)) {
    .hud {
      grid-template-columns: var(--left) minmax(0, 1fr) 17.5rem;
    }

    .busy .company {
      display: none;
    }

    /* There is height for a tool's tray or for the toolbar. Done brings the toolbar back. */
    .tray:has(:global(.panel)) + .toolbar {
      display: none;
    }
  }

  @media (orientation: portrait) {
    .hud {
      grid-template:
        "standing standing controls" auto
        "endgate endgate endgate" auto
        "guide guide guide" auto
        "heroes company minimap" minmax(0, 1fr)
        "news news news" auto
        "sheet sheet sheet" auto
        "tray tray tray" auto
        "toolbar toolbar toolbar" auto
        "command command command" auto / auto 1fr auto;
      row-gap: 0;
    }

    .column {
      display: contents;
    }

    .column > div:has(:global(.panel)):not(.command) {
      margin-bottom: var(--gap);
    }

    .standing {
      grid-area: standing;
    }
    .controls {
      grid-area: controls;
    }
    .company {
      grid-area: company;
      align-items: end;
      margin-inline: var(--gap);
    }
    .endgate {
      grid-area: endgate;
    }
    .guide {
      grid-area: guide;
    }
    .news {
      grid-area: news;
    }
    .heroes {
      grid-area: heroes;
    }
    .minimap {
      grid-area: minimap;
      width: calc(3 * var(--target) + 1.2rem);
      justify-self: end;
    }
    .sheet {
      grid-area: sheet;
      max-height: 42dvh;
    }
    .tray {
      grid-area: tray;
    }
    .toolbar {
      grid-area: toolbar;
    }
    .command {
      grid-area: command;
    }

    /* A sheet, or the ground to build on, takes the room of what can wait. */
    :is(.busy, .building) :is(.heroes, .company, .minimap),
    :is(.busy, .buying) .guide {
      display: none;
    }

    .minimap {
      container-type: size;
    }

    @container (max-height: 10rem) {
      .minimap > :global(.panel) {
        display: none;
      }
    }
  }
</style>
