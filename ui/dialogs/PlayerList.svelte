<script lang="ts">
  import { MAX_NAME_CHARACTERS } from "../../server/protocol/index.ts";
  import { browserStore } from "../common/browser-storage.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { describeOrder } from "../state/order-descriptions.ts";
  import { presence } from "../state/presence.svelte.ts";
  import Avatar from "../widgets/Avatar.svelte";
  import ErrorMessage from "../widgets/ErrorMessage.svelte";
  import Icon from "../widgets/Icon.svelte";

  const { people = [], spectators = 0, orders = [] } = $derived({ ...presence.room });
  let name = $state(browserStore.get("name") ?? "");
  let error = $state("");

  async function rename(): Promise<void> {
    const reply = await connection.hub.setName(name);
    error = reply.ok ? "" : reply.message;
    if (reply.ok) browserStore.set("name", name);
  }
</script>

<ul class="stack" aria-label="Who is here">
  {#each people as person (person.id)}
    {const last = $derived(orders.findLast(({ by }) => by.id === person.id))}
    <li class="row">
      <Avatar {person} />
      <span class="grow">
        <b>{person.name}</b>
        {#if person.role === "owner"}<span class="crown" role="img" aria-label="owner">
            <Icon name="owner" />
          </span>{/if}
        {#if person.id === presence.you?.id}<small>you</small>{/if}
      </span>
      {#if last}<small>{describeOrder(last, connection.game)}</small>{/if}
    </li>
  {/each}
  {#if spectators > 0}
    <li class="row watchers">
      <Icon name="spectator" />{spectators} watching{presence.canPlay
        ? ""
        : spectators > 1
          ? ", you among them"
          : ": you"}
    </li>
  {/if}
</ul>

{#if presence.canPlay}
  <label class="row">
    Your name
    <input
      class="grow"
      maxlength={MAX_NAME_CHARACTERS}
      autocomplete="nickname"
      placeholder={presence.you?.name}
      bind:value={name}
      onchange={rename}
    />
  </label>
  <ErrorMessage text={error} />
{/if}
{#if !presence.isOwner}
  <small>
    {presence.canPlay
      ? "You share this village with the others. Only its owner loads, restarts or starts drills."
      : "Spectators only watch. Ask the room’s owner for a player’s link to join in."}
  </small>
{/if}

<style>
  .crown {
    color: var(--gold);
    vertical-align: -0.1rem;
  }

  .crown > :global(svg) {
    display: inline;
  }

  .watchers {
    color: var(--faint);
    --icon: 1.45rem;
  }
</style>
