<script lang="ts">
  import { MAX_NAME_CHARACTERS } from "../../server/protocol/index.ts";
  import { link } from "../state/link.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import { company } from "./company.svelte.ts";
  import { deedOf } from "./deeds.ts";
  import Fault from "./Fault.svelte";
  import { rememberedName, rememberName } from "./name.ts";
  import Token from "./Token.svelte";

  const { people = [], spectators = 0, orders = [] } = $derived({ ...company.room });
  let name = $state(rememberedName() ?? "");
  let fault = $state("");

  async function rename(): Promise<void> {
    const reply = await link.hub.setName(name);
    fault = reply.ok ? "" : reply.message;
    if (reply.ok) rememberName(name);
  }
</script>

<ul class="stack" aria-label="Who is here">
  {#each people as person (person.id)}
    {const last = $derived(orders.findLast(({ by }) => by.id === person.id))}
    <li class="row">
      <Token {person} />
      <span class="grow">
        <b>{person.name}</b>
        {#if person.role === "owner"}<span class="crown" role="img" aria-label="owner">
            <Icon name="owner" />
          </span>{/if}
        {#if person.id === company.you?.id}<small>you</small>{/if}
      </span>
      {#if last}<small>{deedOf(last, link.game)}</small>{/if}
    </li>
  {/each}
  {#if spectators > 0}
    <li class="row watchers">
      <Icon name="spectator" />{spectators} watching{company.plays
        ? ""
        : spectators > 1
          ? ", you among them"
          : ": you"}
    </li>
  {/if}
</ul>

{#if company.plays}
  <label class="row">
    Your name
    <input
      class="grow"
      maxlength={MAX_NAME_CHARACTERS}
      autocomplete="nickname"
      placeholder={company.you?.name}
      bind:value={name}
      onchange={rename}
    />
  </label>
  <Fault text={fault} />
{/if}
{#if !company.owns}
  <small>
    {company.plays
      ? "You share this village with the others. Only its owner loads, restarts or starts drills."
      : "Spectators only watch. Ask the room’s owner for a player’s link to join in."}
  </small>
{/if}

<style>
  input {
    width: 0;
    user-select: text;
  }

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
