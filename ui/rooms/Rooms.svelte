<!-- All that the rooms lay over the game. -->
<script lang="ts">
  import { screens } from "../state/screens.svelte.ts";
  import Dialog from "../widgets/Dialog.svelte";
  import Backups from "./Backups.svelte";
  import { company } from "./company.svelte.ts";
  import Invitations from "./Invitations.svelte";
  import People from "./People.svelte";
  import RoomList from "./RoomList.svelte";
  import { browserStore } from "./stored.ts";

  const onclose = (): void => void (screens.dialog = null);
  const { name = "", roomId, notice, noticeId = null } = $derived({ ...company.room });
  let dismissedId = $state<string | null>(null);
  const isRead = $derived([dismissedId, browserStore.get(`noticeRead.${roomId}`)].includes(noticeId));

  function dismissNotice(): void {
    browserStore.set(`noticeRead.${roomId}`, (dismissedId = noticeId));
  }
</script>

{#if screens.dialog === "room"}
  <Dialog title={name} rem={30} {onclose}>
    <People />
    {#if company.owns}<Invitations />{/if}
    {#if company.you?.ownsServer}<RoomList />{/if}
  </Dialog>
{:else if screens.dialog === "backups"}
  <Dialog title="Earlier runs" rem={27} {onclose}><Backups /></Dialog>
{:else if notice && !isRead && company.plays}
  <!-- The game's shortcuts do not know of this dialog, and would take its Escape. -->
  <div role="presentation" onkeydown={(event) => event.stopPropagation()}>
    <Dialog title="While you were away" rem={24} onclose={dismissNotice}><p>{notice}</p></Dialog>
  </div>
{/if}
