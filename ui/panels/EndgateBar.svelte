<script lang="ts">
  import { PALETTE } from "../art/palette.ts";
  import { formatNumber } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import ActionButton from "../widgets/ActionButton.svelte";
  import Icon from "../widgets/Icon.svelte";
  import Meter from "../widgets/Meter.svelte";

  const { objective, run, characters } = $derived(connection.game);
  const main = $derived(characters.find(({ characterId }) => characterId === "main"));
  const failing = $derived(objective.hp < objective.maxHp * 0.35);
</script>

<section class="panel stack" aria-label="The Endgate">
  <div class={["row", { failing }]}>
    <Icon name="endgate" />
    <h2>Endgate</h2>
    <span class="grow">
      <Meter
        label="Endgate health"
        value={objective.hp}
        max={objective.maxHp}
        color={failing ? PALETTE.bad : PALETTE.rune}
      />
    </span>
    <b>{formatNumber(Math.ceil(objective.hp))}</b>
  </div>
  {#if run.mainDownedPenalty}
    <p class="row" role="status">
      <Icon name="skull" />
      <span class="grow"><b>{main?.name} is down.</b> The horde strikes the Endgate harder.</span>
      {#if main?.revive}<ActionButton class="primary" action={main.revive} />{/if}
    </p>
  {/if}
</section>

<style>
  section {
    padding-block: 0.4rem;
    --meter: 0.6rem;
  }

  div {
    color: var(--rune);
    white-space: nowrap;
  }

  .failing {
    color: var(--bad);
  }

  h2,
  div b {
    color: var(--text);
  }

  p {
    padding: 0.3rem 0.5rem;
    border-radius: 0.3rem;
    background: #7d1d17;
    --icon: 1.6rem;
  }

  /* The guide rises into this row's place, and its close button must not land where Revive was. */
  @media (orientation: portrait) {
    p {
      flex-direction: row-reverse;
    }
  }

  @media (orientation: landscape) {
    section {
      width: 22rem;
      max-width: 100%;
    }
  }
</style>
