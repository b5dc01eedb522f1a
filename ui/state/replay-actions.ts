// Going into a replay and out of it. Each is a room of its own, so each is a change of address.
import type { CreatedRoom, Reply } from "../../server/protocol/index.ts";
import { tabStore } from "../common/browser-storage.ts";
import { download } from "../common/download.ts";
import { connection } from "./connection.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { panels } from "./open-panels.svelte.ts";
import { currentRoom, goTo, isNavigating } from "./room/address.ts";

/** Where a replay opens: at a wave's planning, or some ticks into the last fight that ended. */
export type ReplayStart = { wave: number } | { lastFightTick: number };

const LOSSES_BEFORE_OFFER = 3;
/** The return link holds a key, so it is kept by the tab and not in a link that might be shared. */
const returnLinkKey = (roomId: string | null): string => `wayBack.${roomId}`;
let isAsking = false;

export const returnLink = (): string | null => tabStore.get(returnLinkKey(currentRoom.roomId));

async function leave(
  news: string,
  ask: () => Promise<Reply<CreatedRoom>>,
  start?: ReplayStart,
): Promise<void> {
  if (isAsking || isNavigating()) return;
  isAsking = true;
  panels.dialog = null;
  notices.inform(news);
  const reply = await ask();
  isAsking = false;
  if (!reply.ok) return notices.refuse(reply.message);
  tabStore.set(
    returnLinkKey(reply.value.roomId),
    connection.game.run.playback ? returnLink() : currentRoom.link,
  );
  goTo(reply.value.link, start);
}

export const watchReplay = (start?: ReplayStart): Promise<void> =>
  leave("Opening the replay…", () => connection.hub.call("replay.open"), start);

export const isReplayText = (text: string): boolean => /"format"\s*:\s*"endgate-replay"/.test(text);

export const openReplayText = (replay: string): Promise<void> =>
  leave("Opening the replay…", () => connection.hub.call("replay.open", { replay }));

export const takeOver = (): Promise<void> =>
  leave("Making a new room…", () => connection.hub.call("replay.take_over"));

export async function downloadReplay(): Promise<void> {
  const reply = await connection.hub.call("replay.export");
  panels.dialog = null;
  if (!reply.ok) return notices.refuse(reply.message);
  const { seed, waves } = reply.value;
  download(`endgate-replay-seed-${seed}-wave-${waves.at(-1)?.wave}.json`, reply.value);
}

export function keepsLosingWave(): boolean {
  const { phase, waveAttempt, currentWave, drill } = connection.game.run;
  return phase === "planning" && !drill && waveAttempt > LOSSES_BEFORE_OFFER && currentWave > 1;
}

export const openPreviousWave = (): Promise<void> =>
  watchReplay({ wave: connection.game.run.currentWave - 1 });
