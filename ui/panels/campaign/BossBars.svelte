<script lang="ts">
  import { PALETTE } from "../../art/palette.ts";
  import { formatNumber } from "../../common/format.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import IconButton from "../../widgets/IconButton.svelte";
  import Meter from "../../widgets/Meter.svelte";
  import BossCard from "./BossCard.svelte";
  import Charms from "../../widgets/Charms.svelte";
</script>

{#each connection.game.bosses as boss (boss.templateId)}
  <section class="panel boss row" aria-label={boss.name}>
    <BossCard {boss}>
      <span class="grow">
        <Meter label="Boss's health" value={boss.hp} max={boss.maxHp} color={PALETTE.horde} />
      </span>
      {#if boss.charms}<Charms charms={boss.charms} whileHolding="Immune" />{/if}
      {#if !boss.charms?.holding}<span class="health">{formatNumber(boss.hp)}</span>{/if}
    </BossCard>
    <IconButton icon="boss" label="Look at {boss.name}" onclick={() => camera.lookAt(boss)} />
  </section>
{/each}

<style>
  section {
    padding: 0.3rem 0.4rem;
    border-color: var(--bad);
    --meter: 0.6rem;
  }

  .health {
    white-space: nowrap;
  }

  @media (orientation: landscape) {
    section {
      width: 32rem;
      max-width: 100%;
    }
  }

  /* A phone on its side has the rule in the run's panel alone. */
  @media (max-height: 520px) {
    section :global(:is(small, canvas)) {
      display: none;
    }
  }
</style>
