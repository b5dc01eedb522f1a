// Going into a replay and out of it. Each is a room of its own, so each is a change of address.
import type { Doorway, Reply } from "../../server/protocol/index.ts";
import { download } from "../state/download.ts";
import { link } from "../state/link.svelte.ts";
import { notices } from "../state/notices.svelte.ts";
import { screens } from "../state/screens.svelte.ts";

/** Where a replay opens: at a wave's planning, or some ticks into the last fight that ended. */
export type Landing = { wave: number } | { lastFightTick: number };

const LOSSES_BEFORE_OFFER = 3;
/** The way back holds a key, so it is kept by the tab and not in a link that might be shared. */
const wayBackKey = (roomId: string | null): string => `endgate.wayBack.${roomId}`;
const roomHere = (): string | null => new URLSearchParams(location.search).get("room");
let isLeaving = false;

export function wayBack(): string | null {
  try {
    return sessionStorage.getItem(wayBackKey(roomHere()));
  } catch {
    return null;
  }
}

function keepWayBack(roomId: string): void {
  try {
    sessionStorage.setItem(wayBackKey(roomId), link.game.run.playback ? (wayBack() ?? "") : location.href);
  } catch {
    // The browser's own Back button still leads there.
  }
}

async function leave(news: string, ask: () => Promise<Reply<Doorway>>, landing?: Landing): Promise<void> {
  if (isLeaving) return;
  isLeaving = true;
  screens.dialog = null;
  notices.post({ tone: "news", text: news });
  const reply = await ask();
  isLeaving = false;
  if (!reply.ok) return notices.post({ tone: "refusal", text: reply.message });
  keepWayBack(reply.value.roomId);
  const place = Object.entries(landing ?? {}).map(([name, value]) => `#${name}=${value}`);
  location.assign(reply.value.link + place.join(""));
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
