<!-- Counts down to the next Tide, and opens the run's panel. -->
<script lang="ts">
  import { formatNumber, pluralize } from "../../common/format.ts";
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";

  const { nextTide, campaign, map, run, relics } = $derived(connection.game);
  const setting = $derived([campaign.tribe?.name, map.landform?.name].filter(Boolean).join(" · "));
  const title = $derived.by(() => {
    if (!nextTide) return "This run";
    return nextTide.wavesAway > 0 ? `Tide in ${pluralize(nextTide.wavesAway, "wave")}` : "The Tide is here";
  });
</script>

<section class="panel" aria-label="Campaign">
  <button
    aria-expanded={panels.side === "run"}
    data-tip={withKey("The next Tide, the tribe, the land, your relics and your score", "run")}
    onclick={() => selection.togglePanel("run")}
  >
    <span class="row">
      <span class={["title row grow", { near: nextTide && nextTide.wavesAway <= 1 }]}>
        {#if nextTide}<Icon name="tide" />{/if}{title}
      </span>
      {#if relics.length > 0}
        <span class="count row roomy">
          <Icon name="relic" /><span class="unseen">Relics</span>{relics.length}
        </span>
      {/if}
      <span class="count row roomy">
        <Icon name="score" /><span class="unseen">Score</span>{formatNumber(run.score)}
      </span>
    </span>
    {#if setting}<small class="roomy">{setting}</small>{/if}
  </button>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: 0;
  }

  button {
    position: relative;
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0.25rem 0.7rem;
    border-color: transparent;
    border-radius: inherit;
    background: none;
    text-align: left;
    white-space: nowrap;
  }

  .near {
    color: var(--bad);
  }

  .count {
    gap: 0.15rem;
    color: var(--gold);
  }

  small {
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
  }

  @media (orientation: portrait) {
    button {
      padding-inline: 0.4rem;
    }
  }
</style>
