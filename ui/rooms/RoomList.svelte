<script lang="ts">
  import { MAX_NAME_CHARACTERS, type RoomEntry } from "../../server/protocol/index.ts";
  import { screens } from "../state/screens.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";
  import { goTo } from "./address.ts";
  import { company } from "./company.svelte.ts";
  import { Errand } from "./errand.svelte.ts";
  import Fault from "./Fault.svelte";

  const errand = new Errand();
  let rooms = $state.raw<RoomEntry[]>([]);
  let name = $state("");

  const refresh = async (): Promise<unknown> => (rooms = (await errand.call("rooms.list")) ?? rooms);
  errand.keepCurrent(refresh);

  const enter = ({ link }: RoomEntry): void => goTo(link);

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const made = await errand.change("rooms.create", { name, seed: Math.floor(Math.random() * 1e6) });
    if (made) enter(made);
  }

  function askToDelete({ roomId, name }: RoomEntry): void {
    screens.question = {
      title: `Delete ${name}?`,
      text: "Its links stop working, and whoever is in it is shown out. Its files stay in the server’s data folder.",
      verb: "Delete",
      async proceed() {
        if ((await errand.change("rooms.delete", { roomId })) === null) await refresh();
      },
    };
  }
</script>

<h3>Your rooms</h3>
<ul class="stack" aria-label="Your rooms">
  {#each rooms.filter(({ temporary }) => !temporary) as room (room.roomId)}
    <li class="row">
      <span class="grow">
        <b>{room.name}</b><br />
        <small>Wave {room.wave ?? 1}{room.clients > 0 ? `, ${room.clients} there now` : ""}</small>
      </span>
      {#if room.roomId === company.room?.roomId}
        <small>You are here</small>
      {:else}
        {#if !room.isDefault}
          <IconButton icon="bin" label="Delete {room.name}" onclick={() => askToDelete(room)} />
        {/if}
        <button aria-label="Enter {room.name}" onclick={() => enter(room)}><Icon name="door" />Enter</button>
      {/if}
    </li>
  {/each}
</ul>
<form class="row" onsubmit={create}>
  <input
    class="grow"
    aria-label="A new room’s name"
    placeholder="A new room’s name"
    maxlength={MAX_NAME_CHARACTERS}
    autocomplete="off"
    bind:value={name}
  />
  <button><Icon name="plus" />New room</button>
</form>
<Fault text={errand.fault} />

<style>
  input {
    width: 0;
    user-select: text;
  }
</style>
