<script lang="ts">
  import { toSeconds } from "../../common/format.ts";
  import { keyLabel } from "../../input/key-labels.svelte.ts";
  import { command, connection } from "../../state/connection.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import HeroPicture from "../../widgets/HeroPicture.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import Meter from "../../widgets/Meter.svelte";
  import PowerButton from "./PowerButton.svelte";

  const { characters } = $derived(connection.game);
  const { phase, playback } = $derived(connection.game.run);
</script>

<section class="panel" aria-label="Your heroes">
  {#each characters as hero, rank (hero.characterId)}
    {const { characterId, name, special } = $derived(hero)}
    {const isCooling = $derived(phase === "combat" && !hero.downed && special.readyInTicks > 0)}
    {#if hero.unlocked}
      <div class="hero">
        <button
          class={["portrait", { downed: hero.downed }]}
          aria-label={hero.downed ? `${name}, down` : name}
          aria-pressed={selection.heroIds.includes(characterId)}
          data-tip="{hero.downed ? `Revive ${name}` : name} ({rank + 1})"
          data-repeats
          onclick={(event) => selection.focusHero(characterId, event.shiftKey)}
        >
          <HeroPicture look={hero.look} rem={2.6} />
          {#if hero.downed}<Icon name="skull" />{/if}
          <kbd class="roomy">{rank + 1}</kbd>
          {#if isCooling}<kbd class="snug">
              {toSeconds(special.readyInTicks)} s
            </kbd>{/if}
        </button>
        <Meter label="{name}'s health" value={hero.hp} max={hero.maxHp} />
        {#if phase === "combat" && !playback}
          <button
            class="special roomy"
            aria-label="{name}: {special.name}"
            aria-disabled={isCooling || hero.downed}
            data-tip="{special.name} ({keyLabel('KeyQ')}). {special.description}"
            onclick={() => connection.send(command("character.special", { characterId }))}
          >
            {#if isCooling}{toSeconds(special.readyInTicks)} s{:else}<Icon name="special" />{/if}
          </button>
          {#if hero.power}<PowerButton {hero} power={hero.power} />{/if}
        {/if}
      </div>
    {/if}
  {/each}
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
    width: 3.08rem;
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

  @media (orientation: portrait) {
    section {
      flex-direction: column;
      overflow-y: auto;
    }
  }
</style>
