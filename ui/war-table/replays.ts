// Going into a replay and out of it. Each is a room of its own, so each is a change of address.
import type { Doorway, Reply } from "../../server/protocol/index.ts";
import { goTo, here, isLeaving } from "../rooms/address.ts";
import { tabStore } from "../rooms/stored.ts";
import { download } from "../state/download.ts";
import { link } from "../state/link.svelte.ts";
import { notices } from "../state/notices.svelte.ts";
import { screens } from "../state/screens.svelte.ts";

/** Where a replay opens: at a wave's planning, or some ticks into the last fight that ended. */
export type Landing = { wave: number } | { lastFightTick: number };

const LOSSES_BEFORE_OFFER = 3;
/** The way back holds a key, so it is kept by the tab and not in a link that might be shared. */
const wayBackPlace = (roomId: string | null): string => `wayBack.${roomId}`;
let isAsking = false;

export const wayBack = (): string | null => tabStore.get(wayBackPlace(here.roomId));

async function leave(news: string, ask: () => Promise<Reply<Doorway>>, landing?: Landing): Promise<void> {
  if (isAsking || isLeaving()) return;
  isAsking = true;
  screens.dialog = null;
  notices.post({ tone: "news", text: news });
  const reply = await ask();
  isAsking = false;
  if (!reply.ok) return notices.post({ tone: "refusal", text: reply.message });
  tabStore.set(wayBackPlace(reply.value.roomId), link.game.run.playback ? wayBack() : here.link);
  goTo(reply.value.link, landing);
}

export const watchReplay = (landing?: Landing): Promise<void> =>
  leave("Opening the replay…", () => link.hub.call("replay.open"), landing);

export const isReplayText = (text: string): boolean => /"format"\s*:\s*"endgate-replay"/.test(text);

export const openReplayText = (replay: string): Promise<void> =>
  leave("Opening the replay…", () => link.hub.call("replay.open", { replay }));

export const takeOver = (): Promise<void> =>
  leave("Making a new room…", () => link.hub.call("replay.take_over"));

export async function downloadReplay(): Promise<void> {
  const reply = await link.hub.call("replay.export");
  screens.dialog = null;
  if (!reply.ok) return notices.post({ tone: "refusal", text: reply.message });
  const { seed, waves } = reply.value;
  download(`endgate-replay-seed-${seed}-wave-${waves.at(-1)?.wave}.json`, reply.value);
}

export function isStuck(): boolean {
  const { phase, waveAttempt, currentWave, drill } = link.game.run;
  return phase === "planning" && !drill && waveAttempt > LOSSES_BEFORE_OFFER && currentWave > 1;
}

export const goBack = (): Promise<void> => watchReplay({ wave: link.game.run.currentWave - 1 });
