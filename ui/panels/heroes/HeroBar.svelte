<script lang="ts">
  import { toSeconds } from "../../common/format.ts";
  import { keyOf, withKey } from "../../input/key-bindings.svelte.ts";
  import { HERO_ACTIONS } from "../../input/key-map.ts";
  import { command, connection } from "../../state/connection.svelte.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import HeroPicture from "../../widgets/HeroPicture.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import Meter from "../../widgets/Meter.svelte";
  import PowerButton from "./PowerButton.svelte";

  const { characters } = $derived(connection.game);
  const { phase } = $derived(connection.game.run);
</script>

<section class="panel" aria-label="Your heroes">
  {#each characters as hero, rank (hero.characterId)}
    {const { characterId, name, special } = $derived(hero)}
    {const isCooling = $derived(phase === "combat" && !hero.downed && special.readyInTicks > 0)}
    {const action = $derived(HERO_ACTIONS[rank])}
    {const tip = $derived(hero.downed && presence.canPlay ? `Revive ${name}` : name)}
    {#if hero.unlocked}
      <div class="hero">
        <button
          class={["portrait", { downed: hero.downed }]}
          aria-label={hero.downed ? `${name}, down` : name}
          aria-pressed={selection.heroIds.includes(characterId)}
          data-tip={action ? withKey(tip, action) : tip}
          data-repeats
          onclick={(event) => selection.focusHero(characterId, event.shiftKey)}
        >
          <HeroPicture look={hero.look} rem={2.6} />
          {#if hero.downed}<Icon name="skull" />{/if}
          {#if action}<kbd class="roomy">{keyOf(action)}</kbd>{/if}
          {#if isCooling}<kbd class="snug">
              {toSeconds(special.readyInTicks)} s
            </kbd>{/if}
        </button>
        <Meter label="{name}'s health" value={hero.hp} max={hero.maxHp} />
        {#if phase === "combat" && presence.canPlay}
          <button
            class="special roomy"
            aria-label="{name}: {special.name}"
            aria-disabled={isCooling || hero.downed}
            data-tip="{withKey(special.name, 'specials')}. {special.description}"
            onclick={() => connection.send(command("character.special", { characterId }))}
          >
            {#if isCooling}{toSeconds(special.readyInTicks)} s{:else}<Icon name="special" />{/if}
          </button>
          {#if hero.power}<PowerButton {hero} power={hero.power} />{/if}
        {/if}
      </div>
    {/if}
  {/each}
  {#if presence.canPlay && characters.filter(({ unlocked }) => unlocked).length > 1}
    <button class="group" aria-pressed={selection.isGrouping} onclick={() => selection.toggleGrouping()}>
      <Icon name="group" />Group
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    gap: 0.2rem;
    padding: 0.28rem;
    --meter: 0.25rem;
  }

  .hero {
    display: grid;
    align-content: start;
    gap: 0.2rem;
  }

  .portrait {
    position: relative;
    width: max(3.08rem, var(--target));
    padding: 0.15rem 0;
  }

  .portrait > :global(svg) {
    position: absolute;
    color: var(--bad);
    --icon: 1.7rem;
  }

  .downed > :global(canvas) {
    filter: grayscale(1) brightness(0.45);
  }

  kbd {
    position: absolute;
    inset: 0 auto auto 0.2rem;
    font: inherit;
    font-size: 0.8rem;
  }

  .special {
    padding: 0;
    color: var(--gold);
    font-size: 0.9rem;
  }

  /* A mouse has the box and Shift. */
  .group {
    display: none;
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 12px;
  }

  @media (any-pointer: coarse) {
    .group {
      display: flex;
    }
  }

  @media (orientation: portrait), (max-height: 520px), (max-width: 900px) {
    section {
      flex-direction: column;
      overflow-y: auto;
    }
  }
</style>
