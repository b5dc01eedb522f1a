<script lang="ts">
  import { untrack } from "svelte";
  import { downloadFile } from "../common/download.ts";
  import { formatMultiplier, formatNumber, pluralize } from "../common/format.ts";
  import HeldRelics from "../panels/campaign/HeldRelics.svelte";
  import { connection } from "../state/connection.svelte.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { downloadReplay } from "../state/replay-actions.ts";
  import Icon from "../widgets/Icon.svelte";
  import { summaryPicture } from "./summary-picture.ts";
  import { settingOf, totalsOf } from "./summary-text.ts";
  import TimeLapse from "./TimeLapse.svelte";

  const POINTS = [
    ["clears", "Waves cleared"],
    ["land", "Land held"],
    ["endgate", "The Endgate's health"],
    ["firstTries", "Cleared at the first try"],
  ] as const;

  const { summary, run, relics } = $derived(connection.game);
  const serial = $derived(run.serial);
  const terrain = $derived(connection.terrain);

  async function savePicture(): Promise<void> {
    if (!terrain) return;
    const name = `endgate-seed-${run.seed}-score-${summary.score}.png`;
    try {
      downloadFile(name, await summaryPicture(connection.game, terrain));
    } catch {
      notices.refuse("This browser could not make the picture.");
    }
  }
</script>

<div class="columns">
  <div class="stack">
    <!-- It keeps the village as the dialog found it, or a fight would repaint it on every tick. -->
    {#key serial}
      {#if terrain}<TimeLapse game={untrack(() => connection.game)} {terrain} />{/if}
    {/key}
  </div>
  <div class="figures stack">
    <div class="score">
      <p class="row"><Icon name={summary.won ? "laurels" : "score"} />{formatNumber(summary.score)}</p>
      <small>{settingOf(connection.game)}</small>
    </div>
    <ul class="totals row">
      {#each totalsOf(connection.game) as [figure, meaning] (meaning)}
        <li><b>{figure}</b><small>{meaning}</small></li>
      {/each}
    </ul>
    <table>
      <caption><h3>Points</h3></caption>
      <tbody>
        {#each POINTS as [part, name] (part)}
          <tr><th scope="row">{name}</th><td>{formatNumber(summary.points[part])}</td></tr>
        {/each}
        <tr><th scope="row">Difficulty and omens</th><td>{formatMultiplier(summary.multiplier)}</td></tr>
      </tbody>
    </table>
    <div class="buttons row">
      <button class="grow" onclick={savePicture}><Icon name="save" />Save a picture</button>
      {#if presence.canSetSpeed}
        <button class="grow" onclick={downloadReplay}><Icon name="replay" />Download the replay</button>
      {/if}
      {#if presence.isOwner}
        <button class={["grow", { primary: summary.won }]} onclick={() => (panels.dialog = "newRun")}>
          <Icon name="horn" />New run
        </button>
      {/if}
    </div>
    {#if summary.won}<small>
        The waves go on for as long as you dare, but they add nothing to the score.
      </small>{/if}
  </div>
</div>
{#if relics.length > 0}<div class="relics stack"><HeldRelics /></div>{/if}
{#if summary.waves.length > 0}
  <table aria-label={pluralize(summary.waves.length, "cleared wave")}>
    <thead>
      <tr>
        {#each ["Wave", "Tries", "Slain", "Zones held", "Looted", "Endgate"] as name (name)}
          <th scope="col">{name}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each summary.waves as { wave, attempts, killed, zonesHeld, zonesLooted, endgateHealth } (wave)}
        <tr>
          <th scope="row">{wave}</th>
          {#each [attempts, killed, zonesHeld, zonesLooted] as count, column (column)}
            <td>{formatNumber(count)}</td>
          {/each}
          <td>{formatNumber(100 * endgateHealth)}%</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .columns,
  .relics > :global(ul) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.5rem 1.4rem;
  }

  .figures {
    justify-content: space-between;
    gap: 0.8rem;
  }

  .score,
  li {
    display: grid;
    justify-items: center;
    text-align: center;
  }

  .score p {
    color: var(--gold);
    font: 700 2.8rem/1.1 var(--display);
    --icon: 2.4rem;
  }

  li {
    flex: auto;
    white-space: nowrap;
  }

  li b {
    font-size: 1.25rem;
  }

  table {
    border-collapse: collapse;
    text-align: right;
  }

  th {
    color: var(--faint);
    font-weight: inherit;
  }

  caption,
  th:first-child {
    text-align: left;
  }

  tbody > tr > * {
    padding-block: 0.15rem;
    border-top: 1px solid var(--raised);
  }

  .buttons {
    flex-wrap: wrap;
  }

  .buttons > button {
    flex-basis: auto;
  }
</style>
