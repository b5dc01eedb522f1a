<script lang="ts">
  import { formatNumber, toSeconds } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import HeroPicture from "../../widgets/HeroPicture.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import SidePanel from "../../widgets/SidePanel.svelte";
  import UpgradeRow from "../../widgets/UpgradeRow.svelte";

  const { characters } = $derived(connection.game);
  const hero = $derived(characters.find(({ characterId }) => characterId === panels.rosterId));
</script>

<SidePanel title="Heroes">
  <div class="choices row">
    {#each characters as { characterId, name, look, unlocked } (characterId)}
      <button
        class={["grow", { locked: !unlocked }]}
        aria-label={unlocked ? name : `${name}, not yet recruited`}
        aria-pressed={characterId === panels.rosterId}
        data-tip={name}
        onclick={() => (panels.rosterId = characterId)}
      >
        <HeroPicture {look} rem={2.6} />{#if !unlocked}<Icon name="lock" />{/if}
      </button>
    {/each}
  </div>
  {#if hero}
    <h3>{hero.name}</h3>
    {const offer = $derived(hero.unlock ?? hero.revive)}
    <!-- The row stays when its work is done, so that no training moves up under the pointer. -->
    {#if offer}
      <ActionButton class="primary" action={offer} />
    {:else}
      <p class="row ready"><Icon name="check" />Ready to fight</p>
    {/if}
    <p>{hero.description}</p>
    <small><b>{hero.special.name}.</b> {hero.special.description}</small>
    {#if hero.power}
      <small>
        <b>{hero.power.name}.</b>
        {hero.power.description} You aim it, once in {toSeconds(hero.power.cooldownTicks)} s.
      </small>
    {/if}
    <small>
      {formatNumber(hero.maxHp)} health · {formatNumber(hero.damagePerSecond)} damage a second · {formatNumber(
        hero.rangeMeters,
      )} m
    </small>
    {#each hero.tracks as track (track.track)}
      <UpgradeRow {...track} detail={track.next === null ? track.now : `${track.now} › ${track.next}`} />
    {/each}
  {/if}
</SidePanel>

<style>
  .choices {
    gap: 0.2rem;
  }

  button {
    position: relative;
    padding: 0.2rem 0;
  }

  .locked > :global(canvas) {
    filter: saturate(0.3) brightness(0.7);
  }

  .locked > :global(svg) {
    position: absolute;
    inset: auto 0.1rem 0.25rem auto;
    --icon: 0.85rem;
  }

  .ready {
    min-height: var(--target);
    color: var(--good);
  }

  b {
    color: var(--gold);
  }
</style>
