<script lang="ts">
  import { formatMultiplier, formatNumber, formatTime, pluralize } from "../common/format.ts";
  import HeldRelics from "../panels/campaign/HeldRelics.svelte";
  import { connection } from "../state/connection.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { downloadReplay } from "../state/replay-actions.ts";
  import { setupOf } from "../state/run-setup.ts";
  import Icon from "../widgets/Icon.svelte";

  const POINTS = [
    ["clears", "Waves cleared"],
    ["land", "Land held"],
    ["endgate", "The Endgate's health"],
    ["firstTries", "Cleared at the first try"],
  ] as const;

  const { summary, run, campaign, map, relics } = $derived(connection.game);
  const { difficulty, omens } = $derived(setupOf(connection.game));
  const setting = $derived(
    [difficulty, ...omens, campaign.tribe, map.landform].flatMap((it) => it?.name ?? []),
  );
</script>

<div class="score">
  <p class="row"><Icon name={summary.won ? "laurels" : "score"} />{formatNumber(summary.score)}</p>
  <small>{[...setting, `seed ${run.seed}`].join(" · ")}</small>
</div>
<ul class="totals row">
  <li><b>{formatNumber(summary.killed)}</b><small>slain</small></li>
  <li><b>{formatTime(summary.ticks)}</b><small>of battle</small></li>
  <li><b>{summary.firstTries} of {summary.waves.length}</b><small>at the first try</small></li>
  <li><b>{formatNumber(summary.losses)}</b><small>{summary.losses === 1 ? "loss" : "losses"}</small></li>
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
  {#if presence.canSetSpeed}
    <button class="grow" onclick={downloadReplay}><Icon name="save" />Download the replay</button>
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
{#if relics.length > 0}<HeldRelics />{/if}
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

  .buttons > button {
    flex-basis: auto;
  }
</style>
