<!-- All that the rooms lay over the game. -->
<script lang="ts">
  import { screens } from "../state/screens.svelte.ts";
  import Dialog from "../widgets/Dialog.svelte";
  import Backups from "./Backups.svelte";
  import { company } from "./company.svelte.ts";
  import Invitations from "./Invitations.svelte";
  import People from "./People.svelte";
  import RoomList from "./RoomList.svelte";

  const onclose = (): void => void (screens.dialog = null);
  const { name = "", notice } = $derived({ ...company.room });
  let noticeRead = $state<string | null>();
</script>

{#if screens.dialog === "room"}
  <Dialog title={name} rem={30} {onclose}>
    <People />
    {#if company.owns}<Invitations />{/if}
    {#if company.you?.ownsServer}<RoomList />{/if}
  </Dialog>
{:else if screens.dialog === "backups"}
  <Dialog title="Earlier runs" rem={27} {onclose}><Backups /></Dialog>
{:else if notice && notice !== noticeRead && company.plays}
  <Dialog title="While you were away" rem={24} onclose={() => (noticeRead = notice)}><p>{notice}</p></Dialog>
{/if}
