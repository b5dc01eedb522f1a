<script lang="ts">
  import type { Backup } from "../../server/protocol/index.ts";
  import { askToReplace } from "../state/runs.ts";
  import { Errand } from "./errand.svelte.ts";
  import Fault from "./Fault.svelte";

  const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const errand = new Errand();
  let backups = $state.raw<Backup[]>();

  errand.keepCurrent(async () => (backups = await errand.call("backup.list")));

  function restore({ backupId, wave }: Backup): void {
    const restoring = { method: "backup.restore", params: { backupId } };
    void askToReplace(`Go back to the run on wave ${wave}?`, "Restore", restoring, "The run is restored.");
  }
</script>

<small>
  {backups?.length === 0 ? "There are none yet. " : ""}Whenever you load, start again or make a new map, the
  server keeps the run that you leave, if you have played it. It holds 100, and then drops the least advanced.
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
<Fault text={errand.fault} />
