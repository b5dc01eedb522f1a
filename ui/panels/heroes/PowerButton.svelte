<!-- Takes up a hero's power to aim it. It fills again as the power cools. -->
<script lang="ts">
  import type { CharacterView } from "../../../server/protocol/index.ts";
  import { toSeconds } from "../../common/format.ts";
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { cursor, focusMap } from "../../input/keyboard-cursor.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";

  const { hero, power }: { hero: CharacterView; power: NonNullable<CharacterView["power"]> } = $props();
  const isAiming = $derived(selection.aimingHero?.characterId === hero.characterId);
  const isCooling = $derived(!hero.downed && power.readyInTicks > 0);

  function toggle(event: MouseEvent): void {
    if (isAiming) return selection.enterMode("select");
    selection.aimPower(hero.characterId);
    if (event.detail > 0) return;
    cursor();
    focusMap();
  }
</script>

<button
  class={{ ready: !isCooling && !hero.downed }}
  aria-label="{hero.name}: aim {power.name}{isCooling ? `, ready in ${toSeconds(power.readyInTicks)} s` : ''}"
  aria-pressed={isAiming}
  aria-disabled={hero.downed}
  data-tip="{withKey(power.name, 'power')}. {power.description}"
  style:--charge="{hero.downed ? 0 : 100 - (100 * power.readyInTicks) / power.cooldownTicks}%"
  onclick={toggle}
>
  {#if isCooling}{toSeconds(power.readyInTicks)} s{:else}<Icon name="power" /><small>Aim</small>{/if}
</button>

<style>
  button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    background: linear-gradient(to right, rgb(109 243 255 / 0.2) var(--charge), transparent 0) var(--raised);
    font-size: 0.9rem;
    white-space: nowrap;
    --icon: 1.15rem;
  }

  small {
    color: inherit;
    font-size: 0.7rem;
    line-height: 1;
  }

  .ready {
    border-color: var(--rune);
    color: var(--rune);
  }

  /* Beside the portrait and its health, in the hero's grid. */
  @media (orientation: portrait), (max-height: 520px), (max-width: 900px) {
    button {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
