<script lang="ts">
  import { link } from "../../state/link.svelte.ts";
  import { screens } from "../../state/screens.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import HeroPicture from "../../widgets/HeroPicture.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import Sheet from "../../widgets/Sheet.svelte";
  import { figure } from "../../widgets/words.ts";
  import Improvement from "../village/Improvement.svelte";

  const { characters } = $derived(link.game);
  const hero = $derived(characters.find(({ characterId }) => characterId === screens.rosterId));
</script>

<Sheet title="Heroes">
  <div class="choices row">
    {#each characters as { characterId, name, look, unlocked } (characterId)}
      <button
        class={["grow", { locked: !unlocked }]}
        aria-label={unlocked ? name : `${name}, not yet recruited`}
        aria-pressed={characterId === screens.rosterId}
        data-tip={name}
        onclick={() => (screens.rosterId = characterId)}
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
    <small>
      {figure(hero.maxHp)} health · {figure(hero.damagePerSecond)} damage a second · {figure(
        hero.rangeMeters,
      )} m
    </small>
    {#each hero.tracks as track (track.track)}
      <Improvement {...track} detail={track.next === null ? track.now : `${track.now} › ${track.next}`} />
    {/each}
  {/if}
</Sheet>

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
