<script lang="ts">
  import { browserStore } from "../common/browser-storage.ts";
  import BestRuns from "../panels/title/BestRuns.svelte";
  import { connection } from "../state/connection.svelte.ts";
  import { type Confirmation, panels } from "../state/open-panels.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import { canChooseRelic } from "../state/relic-offer.ts";
  import Dialog from "../widgets/Dialog.svelte";
  import Backups from "./Backups.svelte";
  import Bestiary from "./Bestiary.svelte";
  import ControlsHelp from "./ControlsHelp.svelte";
  import DrillOffer from "./DrillOffer.svelte";
  import InviteLinks from "./InviteLinks.svelte";
  import Menu from "./Menu.svelte";
  import NewRun from "./NewRun.svelte";
  import PlayerList from "./PlayerList.svelte";
  import RelicOffer from "./RelicOffer.svelte";
  import RoomList from "./RoomList.svelte";
  import RoomName from "./RoomName.svelte";
  import RunSummary from "./RunSummary.svelte";
  import Settings from "./Settings.svelte";

  const onclose = (): void => void (panels.dialog = null);
  const decline = (): void => void (panels.confirmation = null);

  function accept(confirmation: Confirmation): void {
    panels.confirmation = null;
    confirmation.proceed();
  }

  const { name = "", roomId, notice, noticeId = null } = $derived({ ...presence.room });
  let dismissedId = $state<string | null>(null);
  const isRead = $derived([dismissedId, browserStore.get(`noticeRead.${roomId}`)].includes(noticeId));

  function dismissNotice(): void {
    browserStore.set(`noticeRead.${roomId}`, (dismissedId = noticeId));
  }

  const { relicOffer, summary } = $derived(connection.game);
  // The last pick has been taken, here or by a friend, or the horn has sounded.
  $effect(() => {
    if (panels.dialog === "relics" && !canChooseRelic()) onclose();
  });
</script>

{#if panels.dialog === "room"}
  <Dialog title={name} rem={30} {onclose}>
    <PlayerList />
    {#if presence.isOwner}<RoomName />{/if}
    {#if presence.isOwner}<InviteLinks />{/if}
    {#if presence.you?.ownsServer}<RoomList />{/if}
  </Dialog>
{:else if panels.dialog === "backups"}
  <Dialog title="Earlier runs" rem={27} {onclose}><Backups /></Dialog>
{:else if notice && !isRead && presence.canPlay}
  <Dialog title="While you were away" rem={24} onclose={dismissNotice}><p>{notice}</p></Dialog>
{/if}

{#if panels.dialog === "menu"}
  <Dialog title="Endgate" rem={27} {onclose}><Menu /></Dialog>
{:else if panels.dialog === "bestiary"}
  <Dialog title="Bestiary" rem={38} {onclose}><Bestiary /></Dialog>
{:else if panels.dialog === "keys"}
  <Dialog title="Controls" rem={72} {onclose}><ControlsHelp /></Dialog>
{:else if panels.dialog === "settings"}
  <Dialog title="Settings" rem={27} {onclose}><Settings /></Dialog>
{:else if panels.dialog === "drills"}
  <Dialog title="Practice drills" rem={30} {onclose}><DrillOffer /></Dialog>
{:else if panels.dialog === "bestRuns"}
  <Dialog title="Your best runs" rem={27} {onclose}><BestRuns /></Dialog>
{:else if panels.dialog === "newRun"}
  <Dialog title="A new run" rem={38} {onclose}><NewRun /></Dialog>
{:else if panels.dialog === "relics" && relicOffer}
  <Dialog title="Choose a relic" rem={42} {onclose}><RelicOffer offer={relicOffer} /></Dialog>
{:else if panels.dialog === "summary"}
  <Dialog title={summary.won ? "The Endgate has held" : "The run so far"} rem={58} {onclose}>
    <RunSummary />
  </Dialog>
{/if}

{#if panels.confirmation}
  {const confirmation = $derived(panels.confirmation)}
  <Dialog title={confirmation.title} rem={24} onclose={decline}>
    <p>{confirmation.text}</p>
    <div class="row">
      <button class="grow" onclick={decline}>Keep playing</button>
      <button class="grow primary" onclick={() => accept(confirmation)}>{confirmation.verb}</button>
    </div>
  </Dialog>
{/if}
