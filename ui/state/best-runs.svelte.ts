// The best runs that this browser has played, in any room.
import { untrack } from "svelte";
import { browserStore } from "../common/browser-storage.ts";
import { connection } from "./connection.svelte.ts";
import { presence } from "./presence.svelte.ts";
import { decodeRecords, recordOf, type RunRecord, withRecord } from "./run-records.ts";

const readStored = (): RunRecord[] => decodeRecords(browserStore.getJson("bestRuns"));

let records = $state.raw(readStored());

/** Those of the content that is being played, best first. */
export const bestRuns = (): RunRecord[] =>
  records.filter(({ contentName }) => contentName === connection.game.catalog.contentName);

/** Notes the run whenever its score changes, for as long as the calling component lives. */
export function recordBestRuns(): void {
  const score = $derived(connection.game.summary.score);
  const serial = $derived(connection.game.run.serial);
  $effect(() => {
    void serial;
    if (score === 0 || !presence.canPlay) return;
    untrack(() => {
      // Another tab may have stored a run meanwhile.
      records = [...readStored(), recordOf(connection.game)].reduce(withRecord, records);
      browserStore.set("bestRuns", JSON.stringify(records));
    });
  });
}
