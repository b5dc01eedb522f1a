<script lang="ts">
  import type { RoomLinks } from "../../server/protocol/index.ts";
  import { onOrigin } from "../../server/protocol/links.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { fetchOrigins } from "../state/room/server-origins.ts";
  import ErrorMessage from "../widgets/ErrorMessage.svelte";
  import Icon from "../widgets/Icon.svelte";
  import { DialogRequest } from "./dialog-request.svelte.ts";

  const KINDS = [
    { role: "player", label: "To play", tip: "Builds and gives orders in this village" },
    { role: "spectator", label: "To watch", tip: "Only watches" },
    { role: "owner", label: "To own", tip: "Also loads, restarts, drills and invites, in this room alone" },
  ] as const;

  const request = new DialogRequest();
  const fields: Record<string, HTMLInputElement> = $state({});
  let fetched = $state.raw<RoomLinks>();
  let origins = $state.raw<string[]>([]);
  let chosen = $state<string>();
  let copied = $state("");

  const renewals = $derived(presence.room?.renewals);
  /** Links that may have been withdrawn since they came are not shown. */
  const links = $derived(connection.status === "open" ? fetched : undefined);
  const shown = (own: string): string => (chosen ? onOrigin(own, chosen) : own);
  const isLocal = $derived(links && /^(localhost|127\.|\[::1\])/.test(new URL(shown(links.player)).hostname));

  request.keepCurrent(async () => {
    const asked = renewals;
    [fetched, copied] = [undefined, ""];
    const answer = await request.call("room.links");
    if (asked === renewals) fetched = answer;
  });
  request.keepCurrent(async () => (origins = await fetchOrigins()));

  function copy(role: string): void {
    fields[role]?.select();
    // The newer clipboard interface is withheld from plain HTTP, which is how a home network is served.
    copied = document.execCommand("copy") ? role : "";
  }

  function askToRenew(): void {
    panels.confirmation = {
      title: "Withdraw these links?",
      text: `${presence.you?.ownsServer ? "All three" : "Those to play and to watch"} stop working, and whoever came by one is shown out. You get new ones.`,
      verb: "Withdraw them",
      proceed: () => void request.change("room.renew_links"),
    };
  }
</script>

<h3>Invite</h3>
<div class="links">
  {#each KINDS as { role, label, tip } (role)}
    <label for="link-{role}" data-tip={tip}>{label}</label>
    <input
      id="link-{role}"
      readonly
      disabled={!links}
      placeholder="Waiting for the server…"
      value={links ? shown(links[role]) : ""}
      bind:this={fields[role]}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button
      aria-label="{copied === role ? 'Copied' : 'Copy'} the link {label.toLowerCase()}"
      disabled={!links}
      onclick={() => copy(role)}
    >
      <Icon name={copied === role ? "check" : "link"} />{copied === role ? "Copied" : "Copy"}
    </button>
  {/each}
  {#if origins.length > 1}
    <label for="link-origin" data-tip="This computer is on several networks. Choose your friends’.">
      Address
    </label>
    <select id="link-origin" bind:value={chosen} onchange={() => (copied = "")}>
      {#each origins as origin (origin)}<option value={origin}>{new URL(origin).host}</option>{/each}
    </select>
  {/if}
</div>
<div class="row">
  <small class="grow">
    {#if isLocal}
      These work on this computer only. For friends, start the server with <code>--host 0.0.0.0</code>.
    {:else}
      Whoever has one of these gets in. Your address bar holds no key.
    {/if}
  </small>
  <button disabled={!links} onclick={askToRenew}>New links</button>
</div>
<ErrorMessage text={request.error} />

<style>
  .links {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 6rem;
    align-items: center;
    gap: 0.4rem;
  }

  input {
    color: var(--faint);
    text-overflow: ellipsis;
  }

  select {
    min-height: var(--target);
    padding: 0.4rem;
    border: 1px solid var(--faint);
    border-radius: 0.3rem;
    background: #12151d;
    color: inherit;
    font: inherit;
  }

  code {
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>
