<!-- Why the server has turned this page away for good, and where the visitor can still go. -->
<script lang="ts">
  import { linkTo } from "../../server/protocol/links.ts";
  import { CLOSE_CODES } from "../../server/protocol/messages.ts";
  import { link } from "../state/link.svelte.ts";
  import { wayBack } from "../war-table/replays.ts";
  import { goTo, here } from "./address.ts";
  import { defaultRoomOf, lastRoom, rememberedKeys, wasReplay } from "./keys.ts";

  const isExpired = link.hub.lastClose?.code === CLOSE_CODES.badLink && wasReplay(here.roomId);
  const linksInto = (roomId: string | null): string[] =>
    rememberedKeys(roomId).map((key) => linkTo(location.origin, roomId, key));
  const exit = [wayBack(), ...[here.roomId, lastRoom(), defaultRoomOf(here.roomId)].flatMap(linksInto)].find(
    (it) => it && it !== here.link,
  );
</script>

<p role="alert">
  {#if isExpired}
    This replay has ended: the server keeps one only while somebody is watching. Open it again from the game.
  {:else}
    {link.hub.farewell}
  {/if}
</p>
{#if exit}<button class="primary" onclick={() => goTo(exit)}>Back to your game</button>{/if}

<style>
  p {
    max-width: 34rem;
    color: var(--text);
  }
</style>
