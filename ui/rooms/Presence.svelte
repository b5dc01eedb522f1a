<script lang="ts">
  import { screens } from "../state/screens.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import { company } from "./company.svelte.ts";
  import Token from "./Token.svelte";

  const TOKENS_SHOWN = 3;

  const { people = [], spectators = 0 } = $derived({ ...company.room });
  const alone = $derived(company.others.length === 0 && company.plays);
</script>

<section class="panel" aria-label="Company">
  <button
    aria-label="Room: {people.length} playing, {spectators} watching"
    data-tip={company.owns ? "Invite friends, and go to other rooms" : "Who is here"}
    onclick={() => (screens.dialog = "room")}
  >
    {#if alone || people.length === 0}
      <Icon name="people" />
    {:else}
      <span class="tokens">
        {#each people.slice(0, TOKENS_SHOWN) as person (person.id)}<Token {person} />{/each}
      </span>
      {#if people.length > TOKENS_SHOWN}+{people.length - TOKENS_SHOWN}{/if}
    {/if}
    <span class="roomy">{company.plays ? "Room" : "Watching"}</span>
    {#if spectators > 0}<small class="row"><Icon name="spectator" />{spectators}</small>{/if}
  </button>
</section>

<style>
  section {
    padding: 0.28rem;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    max-width: 100%;
  }

  .tokens {
    display: flex;
    padding-right: 0.4rem;
  }

  .tokens > :global(span) {
    margin-right: -0.4rem;
  }

  small {
    gap: 0.2rem;
  }

  @media (orientation: portrait) {
    section {
      padding: 0;
      border: 0;
    }
  }
</style>
