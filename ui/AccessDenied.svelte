<!-- Why the server has turned this page away for good, and where the visitor can still go. -->
<script lang="ts">
  import { linkTo } from "../server/protocol/links.ts";
  import { CLOSE_CODES } from "../server/protocol/messages.ts";
  import { connection } from "./state/connection.svelte.ts";
  import { returnLink } from "./state/replay-actions.ts";
  import { defaultRoomOf, lastRoom, rememberedKeys, wasReplay } from "./state/room/access-keys.ts";
  import { currentRoom, goTo } from "./state/room/address.ts";

  const isExpired = connection.hub.lastClose?.code === CLOSE_CODES.badLink && wasReplay(currentRoom.roomId);
  const linksInto = (roomId: string | null): string[] =>
    rememberedKeys(roomId).map((key) => linkTo(location.origin, roomId, key));
  const exit = [
    returnLink(),
    ...[currentRoom.roomId, lastRoom(), defaultRoomOf(currentRoom.roomId)].flatMap(linksInto),
  ].find((it) => it && it !== currentRoom.link);
</script>

<p role="alert">
  {#if isExpired}
    This replay has ended: the server keeps one only while somebody is watching. Open it again from the game.
  {:else}
    {connection.hub.farewell}
  {/if}
</p>
{#if exit}<button class="primary" onclick={() => goTo(exit)}>Back to your game</button>{/if}

<style>
  p {
    max-width: 34rem;
    color: var(--text);
  }
</style>
