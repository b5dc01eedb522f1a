<script lang="ts">
  import { MAX_NAME_CHARACTERS, type RoomEntry } from "../../server/protocol/index.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { goTo } from "../state/room/address.ts";
  import ErrorMessage from "../widgets/ErrorMessage.svelte";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";
  import { DialogRequest } from "./dialog-request.svelte.ts";

  const request = new DialogRequest();
  let rooms = $state.raw<RoomEntry[]>([]);
  let name = $state("");

  const refresh = async (): Promise<unknown> => (rooms = (await request.call("rooms.list")) ?? rooms);
  const ownName = $derived(presence.room?.name);
  request.keepCurrent(() => {
    void ownName;
    return refresh();
  });

  const enter = ({ link }: RoomEntry): void => goTo(link);

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const made = await request.change("rooms.create", { name, seed: Math.floor(Math.random() * 1e6) });
    if (made) enter(made);
  }

  function askToDelete({ roomId, name }: RoomEntry): void {
    panels.confirmation = {
      title: `Delete ${name}?`,
      text: "Its links stop working, and whoever is in it is shown out. Its files stay in the server’s data folder.",
      verb: "Delete",
      async proceed() {
        if ((await request.change("rooms.delete", { roomId })) === null) await refresh();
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
      {#if room.roomId === presence.room?.roomId}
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
<ErrorMessage text={request.error} />
