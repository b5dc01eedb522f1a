<script lang="ts">
  import { formatNumber, pluralize } from "../../common/format.ts";
  import { bestRuns } from "../../state/best-runs.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { startRun } from "../../state/run-actions.ts";
  import { type RunRecord, setupKeyOf } from "../../state/run-records.ts";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";

  function describeSetup({ difficulty, omens, seed }: RunRecord): string {
    const name = connection.game.campaign.difficulties.find(({ id }) => id === difficulty)?.name;
    return [name, omens.length > 0 && pluralize(omens.length, "omen"), `seed ${seed}`]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<ol class="stack">
  {#each bestRuns() as record (setupKeyOf(record))}
    {const { score, won, wavesCleared, seed, difficulty, omens } = $derived(record)}
    <li class="row">
      <b class="score row"><Icon name={won ? "laurels" : "score"} />{formatNumber(score)}</b>
      <span class="grow">
        <b>{won ? "Victory" : `${pluralize(wavesCleared, "wave")} held`}</b><br />
        <small>{describeSetup(record)}</small>
      </span>
      <IconButton
        icon="redo"
        label="Play seed {seed} again"
        onclick={() => startRun({ seed, difficulty, omens })}
      />
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
  }

  .score {
    min-width: 5.5rem;
    color: var(--gold);
    font-size: 1.25rem;
    --icon: 1rem;
  }
</style>
