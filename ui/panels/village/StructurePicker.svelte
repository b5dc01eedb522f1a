<script lang="ts">
  import { structurePainting } from "../../art/structures.ts";
  import { trapPainting } from "../../art/traps.ts";
  import { kindsFor } from "../../common/catalog-lookup.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import Picture from "../../widgets/Picture.svelte";
  import Price from "../../widgets/Price.svelte";

  const { mode, chosen }: { mode: "tower" | "trap" | "build"; chosen: string } = $props();
  const { catalog, buildings } = $derived(connection.game);
  const kinds = $derived(kindsFor(catalog, mode));

  /** How well the next of a kind would work, if those already built weaken it. */
  function nextPercent(entry: (typeof kinds)[number]): number | null {
    if (entry.domain === "trap") return null;
    const built = buildings.filter(({ kind }) => kind === entry.kind).length;
    const percent = entry.repeatPercents[built] ?? entry.repeatPercents.at(-1) ?? 100;
    return percent < 100 ? percent : null;
  }
</script>

<div class="choices">
  {#each kinds as entry (entry.kind)}
    {const percent = $derived(nextPercent(entry))}
    <button
      aria-pressed={entry.kind === chosen}
      data-tip={entry.domain === "trap" ? entry.effect : `Before upgrades: ${entry.tiers[0]?.effect}`}
      onclick={() => selection.enterMode(mode, entry.kind)}
    >
      <Picture
        painting={entry.domain === "trap" ? trapPainting(entry.look) : structurePainting(entry.look, entry)}
        rem={3.2}
      />
      {entry.name}
      <span class="row">
        <Price energy={entry.price} />{#if percent !== null}<span>{percent}%</span>{/if}
      </span>
    </button>
  {/each}
</div>
<div class="descriptions">
  {#each kinds as entry (entry.kind)}
    {const percent = $derived(nextPercent(entry))}
    <small style:visibility={entry.kind === chosen ? null : "hidden"}>
      {const use = $derived("goodAgainst" in entry ? entry.goodAgainst : null)}
      <span class={{ spare: use }}>{entry.description}</span>
      {#if percent !== null}<b>The next would work at {percent}%.</b>{/if}
      {#if use}<span class="use"><b>Good against:</b> {use}</span>{/if}
    </small>
  {/each}
</div>

<style>
  .choices {
    display: flex;
    gap: 0.25rem;
    overflow-x: auto;
  }

  button {
    flex: 1 0 4.5rem;
    flex-direction: column;
    gap: 0;
    padding: 0.1rem 0.1rem 0.35rem;
    outline-offset: -2px;
    font-size: max(12px, 0.9rem);
  }

  /* They share one cell, which is as tall as the longest. */
  .descriptions {
    display: grid;
  }

  small {
    grid-area: 1 / 1;
    padding-inline: 0.3rem;
  }

  .use {
    display: block;
    color: var(--gold);
  }

  b {
    color: var(--text);
  }

  /* The panel keeps its size, so that the choices stay under the pointer. */
  @media (orientation: landscape) {
    .choices {
      width: 30rem;
      max-width: 100%;
    }

    .descriptions {
      contain: inline-size;
    }
  }

  @media (max-height: 520px) {
    .spare,
    button > :global(canvas) {
      display: none;
    }
  }
</style>
