<script lang="ts">
  import { cursor, focusMap } from "../../input/cursor.ts";
  import { capOf } from "../../input/keyboard.svelte.ts";
  import { type ModeEntry, MODES } from "../../input/modes.ts";
  import { hand } from "../../state/hand.svelte.ts";
  import { link } from "../../state/link.svelte.ts";
  import { screens } from "../../state/screens.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import History from "./History.svelte";

  const SHEETS = [
    { sheet: "roster", name: "Heroes", tip: "Recruit, train and revive heroes (H)", inCombat: true },
    { sheet: "village", name: "Village", tip: "Upgrades for the whole village (U)", inCombat: false },
  ] as const;

  const { guidance } = $derived(link.game);
  const planning = $derived(link.game.run.phase === "planning");
  const suggestedMode = $derived(guideHidden.on || guidance.mapMode === "select" ? null : guidance.mapMode);

  function choose({ mode }: ModeEntry, event: MouseEvent): void {
    hand.enter(hand.tool.mode === mode ? "select" : mode);
    if (event.detail > 0) return;
    cursor();
    focusMap();
  }
</script>

<section class="panel" aria-label="Tools">
  {#each MODES.filter(({ inCombat }) => planning || inCombat) as entry (entry.mode)}
    {const held = $derived(hand.tool.mode === entry.mode)}
    <button
      class={[
        "tool",
        { suggested: entry.mode === suggestedMode && !held, roomy: entry.mode === "select" && planning },
      ]}
      aria-pressed={held}
      data-tip="{entry.tip} ({entry.key})"
      onclick={(event) => choose(entry, event)}
    >
      <Icon name={entry.icon} />{entry.name}
    </button>
  {/each}
  {#if !planning}
    <button
      class="tool"
      data-tip="Use the chosen heroes' specials ({capOf('KeyQ')})"
      onclick={() => hand.useSpecials()}
    >
      <Icon name="special" />Special
    </button>
  {/if}
  <hr class="roomy" />
  {#each SHEETS.filter(({ inCombat }) => planning || inCombat) as { sheet, name, tip } (sheet)}
    <button
      class="tool"
      aria-expanded={screens.sheet === sheet}
      data-tip={tip}
      onclick={() => hand.toggleSheet(sheet)}
    >
      <Icon name={sheet} />{name}
    </button>
  {/each}
  {#if planning}
    <hr class="roomy" />
    <span class="history roomy"><History /></span>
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
    width: 3.4rem;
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

  @media (max-height: 520px) {
    .tool {
      width: 44px;
    }
  }
</style>
