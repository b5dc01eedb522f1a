// Saving, and every way of replacing the run. Each of those asks first.
import type { BackupPreview, ParamsOf } from "../../server/protocol/index.ts";
import { download } from "../common/download.ts";
import { type Command, command, connection } from "./connection.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { panels, type SidePanelName } from "./open-panels.svelte.ts";
import { presence } from "./presence.svelte.ts";
import { isReplayText, openReplayText } from "./replay-actions.ts";
import { enterGame } from "./title-screen.ts";

/** Above the largest save that the server takes; a larger file is not even read. */
const MAX_SAVE_BYTES = 32 * 2 ** 20;

/** A backup holds a replay too, and is loaded as its save. The saves within a replay are packed. */
const holdsSave = (text: string): boolean => /"format"\s*:\s*"endgate-save"/.test(text);

export async function downloadSave(): Promise<void> {
  const reply = await connection.hub.call("save.export");
  panels.dialog = null;
  if (!reply.ok) return notices.refuse(reply.message);
  download(`endgate-seed-${reply.value.seed}-wave-${connection.game.run.currentWave}.json`, reply.value);
}

function describeBackup({ isKept, deletes }: BackupPreview): string {
  if (!isKept) return "Nothing has been done in it, so it is not kept.";
  const moment = connection.game.run.phase === "combat" ? ", as it stood before this wave" : "";
  const losses = deletes.map(
    ({ wave, seed }) => ` To make room, the run on wave ${wave} of map ${seed} is deleted.`,
  );
  return `It is kept under Earlier runs${moment}.${losses.join("")}`;
}

export async function askToReplace(
  title: string,
  verb: string,
  replacement: Command,
  done: string,
  opens: SidePanelName | null = null,
): Promise<void> {
  const preview = await connection.hub.call("backup.preview");
  if (!preview.ok) return notices.refuse(preview.message);
  async function proceed(): Promise<void> {
    panels.dialog = null;
    if (!(await connection.send(replacement))) return;
    enterGame();
    notices.inform(done);
    if (opens) panels.side = opens;
  }
  // On the title screen there is nothing to ask about a run that nobody has played.
  if (panels.title && !preview.value.isKept) return proceed();
  panels.confirmation = {
    title,
    verb,
    text: `The run you are playing, on wave ${connection.game.run.currentWave}, ends here. ${describeBackup(preview.value)}`,
    proceed: () => void proceed(),
  };
}

export async function loadSave(file: File): Promise<void> {
  if (presence.isReplay) return notices.refuse("Go back to the game to load a file.");
  if (!presence.isOwner) return notices.refuse("Only the room's owner may load a save.");
  const save = file.size > MAX_SAVE_BYTES ? null : await file.text().catch(() => null);
  if (save !== null && isReplayText(save) && !holdsSave(save)) return openReplayText(save);
  if (save !== null)
    return askToReplace(`Load ${file.name}?`, "Load", command("save.load", { save }), "The save is loaded.");
  panels.dialog = null;
  const fault = file.size > MAX_SAVE_BYTES ? "is too large to be a save" : "could not be read";
  notices.refuse(`${file.name} ${fault}.`);
}

/** It opens on the panel that tells of its tribe and its land. */
export function startRun(setup: ParamsOf<"run.start">): void {
  void askToReplace(
    "Leave this run?",
    "Start the new run",
    command("run.start", setup),
    "A new run begins.",
    "run",
  );
}
