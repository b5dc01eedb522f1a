<script lang="ts">
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import Avatar from "../widgets/Avatar.svelte";
  import Icon from "../widgets/Icon.svelte";

  const AVATARS_SHOWN = 3;

  const { people = [], spectators = 0 } = $derived({ ...presence.room });
  const alone = $derived(presence.others.length === 0 && presence.canPlay);
</script>

<section class="panel" aria-label="Company">
  <button
    aria-label="Room: {people.length} playing, {spectators} watching"
    data-tip={presence.isOwner ? "Invite friends, and go to other rooms" : "Who is here"}
    onclick={() => (panels.dialog = "room")}
  >
    {#if alone || people.length === 0}
      <Icon name="people" />
    {:else}
      <span class="avatars">
        {#each people.slice(0, AVATARS_SHOWN) as person (person.id)}<Avatar {person} />{/each}
      </span>
      {#if people.length > AVATARS_SHOWN}+{people.length - AVATARS_SHOWN}{/if}
    {/if}
    <span class="roomy">{presence.canPlay ? "Room" : "Watching"}</span>
    {#if spectators > 0}<small class="row"><Icon name="spectator" />{spectators}</small>{/if}
  </button>
</section>

<style>
  section {
    padding: 0;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    max-width: 100%;
  }

  .avatars {
    display: flex;
    padding-right: 0.4rem;
  }

  .avatars > :global(span) {
    margin-right: -0.4rem;
  }

  small {
    gap: 0.2rem;
  }

  @media (orientation: portrait) {
    section {
      border: 0;
    }
  }
</style>
