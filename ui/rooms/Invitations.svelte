<script lang="ts">
  import type { RoomLinks } from "../../server/protocol/index.ts";
  import { screens } from "../state/screens.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import { company } from "./company.svelte.ts";
  import { Errand } from "./errand.svelte.ts";
  import Fault from "./Fault.svelte";

  const KINDS = [
    { role: "player", label: "To play", tip: "Builds and gives orders in this village" },
    { role: "spectator", label: "To watch", tip: "Only watches" },
    { role: "owner", label: "To own", tip: "Also loads, restarts, drills and invites, in this room alone" },
  ] as const;

  const errand = new Errand();
  const fields: Record<string, HTMLInputElement> = $state({});
  let links = $state.raw<RoomLinks>();
  let copied = $state("");
  const isLocal = $derived(links && /^(localhost|127\.|\[::1\])/.test(new URL(links.player).hostname));

  void errand.call("room.links").then((answer) => (links = answer));

  function copy(role: string): void {
    fields[role]?.select();
    // The newer clipboard interface is withheld from plain HTTP, which is how a home network is served.
    copied = document.execCommand("copy") ? role : "";
  }

  function askToRenew(): void {
    screens.question = {
      title: "Withdraw these links?",
      text: `${company.you?.ownsServer ? "All three" : "Those to play and to watch"} stop working, and whoever came by one is shown out. You get new ones.`,
      verb: "Withdraw them",
      async proceed() {
        links = (await errand.call("room.renew_links")) ?? links;
        copied = "";
      },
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
      value={links?.[role] ?? ""}
      bind:this={fields[role]}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button
      aria-label="{copied === role ? 'Copied' : 'Copy'} the link {label.toLowerCase()}"
      onclick={() => copy(role)}
    >
      <Icon name={copied === role ? "check" : "link"} />{copied === role ? "Copied" : "Copy"}
    </button>
  {/each}
</div>
<div class="row">
  <small class="grow">
    {#if isLocal}
      These work on this computer only. For friends, start the server with <code>--host 0.0.0.0</code>.
    {:else}
      Whoever has one of these gets in. Your address bar holds no key.
    {/if}
  </small>
  <button onclick={askToRenew}>New links</button>
</div>
<Fault text={errand.fault} />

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
    user-select: text;
  }

  code {
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>
