<!-- An offer never blocks a wave, so it waits here until it is taken. -->
<script lang="ts">
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { canChooseRelic, openRelicOffer } from "../../state/relic-offer.ts";
  import Icon from "../../widgets/Icon.svelte";

  const picks = $derived(connection.game.relicOffer?.picksLeft ?? 0);
</script>

{#if canChooseRelic()}
  <button
    class="primary relic"
    data-tip={withKey("It is free, and lasts for the whole run", "relic")}
    onclick={openRelicOffer}
  >
    <Icon name="relic" />{picks > 1 ? `Choose ${picks} relics` : "Choose a relic"}
  </button>
{/if}

<style>
  button {
    pointer-events: auto;
  }

  /* It stands at the fixed end of its column, so that a banner which comes or goes does not move it. */
  @media (orientation: landscape) {
    button {
      order: -1;
    }
  }
</style>
