<script lang="ts">
  import type { Backup } from "../../server/protocol/index.ts";
  import { askToReplace } from "../state/run-actions.ts";
  import ErrorMessage from "../widgets/ErrorMessage.svelte";
  import { DialogRequest } from "./dialog-request.svelte.ts";

  const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const request = new DialogRequest();
  let backups = $state.raw<Backup[]>();

  request.keepCurrent(async () => (backups = await request.call("backup.list")));

  function restore({ backupId, wave }: Backup): void {
    const restoring = { method: "backup.restore", params: { backupId } };
    void askToReplace(`Go back to the run on wave ${wave}?`, "Restore", restoring, "The run is restored.");
  }
</script>

<small>
  {backups?.length === 0 ? "There are none yet. " : ""}Whenever you load a run or start a new one, the server
  keeps the run that you leave, if you have played it. It holds 100, and then drops the least advanced.
</small>
<ul class="stack">
  {#each backups ?? [] as backup (backup.backupId)}
    {const left = $derived(moment.format(backup.atMs))}
    <li class="row">
      <span class="grow"><b>Wave {backup.wave}</b> on map {backup.seed}<br /><small>Left {left}</small></span>
      <button aria-label="Restore wave {backup.wave}, left {left}" onclick={() => restore(backup)}>
        Restore
      </button>
    </li>
  {/each}
</ul>
<ErrorMessage text={request.error} />
