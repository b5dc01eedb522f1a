<script lang="ts">
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { cursor, focusMap } from "../../input/keyboard-cursor.ts";
  import { isOffered, MAP_MODES, type MapModeInfo } from "../../input/map-modes.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import UndoRepairButtons from "./UndoRepairButtons.svelte";

  const SIDE_PANELS = [
    { side: "roster", name: "Heroes", tip: "Recruit, train and revive heroes", inCombat: true },
    { side: "village", name: "Village", tip: "Upgrades for the whole village", inCombat: false },
  ] as const;

  /** A phone has no width for these between waves. There, Gate is among the wall's options. */
  const ROOMY_MODES = ["select", "gate"];

  const { guidance } = $derived(connection.game);
  const planning = $derived(connection.game.run.phase === "planning");
  const suggestedMode = $derived(guideHidden.on || guidance.mapMode === "select" ? null : guidance.mapMode);

  function choose({ mode }: MapModeInfo, event: MouseEvent): void {
    selection.enterMode(selection.tool.mode === mode ? "select" : mode);
    if (event.detail > 0) return;
    cursor();
    focusMap();
  }
</script>

<section class="panel" aria-label="Tools">
  {#each MAP_MODES.filter((entry) => isOffered(entry, connection.game)) as entry (entry.mode)}
    {const isActive = $derived(selection.tool.mode === entry.mode)}
    <button
      class={[
        "tool",
        {
          suggested: entry.mode === suggestedMode && !isActive,
          roomy: planning && ROOMY_MODES.includes(entry.mode),
        },
      ]}
      aria-pressed={isActive}
      data-tip={withKey(entry.tip, entry.mode)}
      onclick={(event) => choose(entry, event)}
    >
      <Icon name={entry.icon} />{entry.name}
    </button>
  {/each}
  {#if !planning}
    <button
      class="tool"
      data-tip={withKey("Use the chosen heroes' specials", "specials")}
      onclick={() => selection.useSpecials()}
    >
      <Icon name="special" />Special
    </button>
  {/if}
  <hr class="roomy" />
  {#each SIDE_PANELS.filter(({ inCombat }) => planning || inCombat) as { side, name, tip } (side)}
    <button
      class="tool"
      aria-expanded={panels.side === side}
      data-tip={withKey(tip, side)}
      onclick={() => selection.togglePanel(side)}
    >
      <Icon name={side} />{name}
    </button>
  {/each}
  {#if planning}
    <hr class="roomy" />
    <span class="history roomy"><UndoRepairButtons /></span>
  {/if}
</section>

<style>
  section,
  .history {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
  }

  section {
    padding: 0.3rem;
  }

  .tool {
    flex-direction: column;
    gap: 0.1rem;
    width: 3rem;
    padding: 0.35rem 0 0.25rem;
    font-size: max(12px, 0.85rem);
    --icon: 1.65rem;
  }

  hr {
    margin: 0.3rem 0.15rem;
    border: 0;
    border-left: 1px solid var(--edge);
  }

  @media (orientation: portrait) {
    section {
      gap: 0.12rem;
      padding: 0.25rem;
    }

    .tool {
      flex: 1;
      width: auto;
      --icon: 1.45rem;
    }
  }

  @media (orientation: landscape) and ((max-height: 520px) or (max-width: 900px)) {
    section {
      gap: 0.15rem;
    }

    .tool {
      width: 44px;
      padding-block: 0.2rem 0.1rem;
    }
  }
</style>
