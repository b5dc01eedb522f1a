import { untrack } from "svelte";
import { on } from "svelte/events";
import { camera } from "../state/camera.svelte.ts";
import { connection } from "../state/connection.svelte.ts";
import { effectsVolume, musicVolume, muted } from "../state/settings.svelte.ts";
import type { LiveAudio } from "./live-audio.ts";

/** As often as the server sends the horde's density. */
const FOLLOW_MS = 200;

/** Browsers allow sound only after one of these. Firefox 115 has no `navigator.userActivation` to ask. */
const GESTURES = ["pointerup", "keydown"];

let audio = $state.raw<LiveAudio | null>(null);
let gestures = $state(0);
let isHidden = $state(document.hidden);
let isOpening = false;

for (const type of GESTURES) on(window, type, noteGesture, { capture: true });
on(document, "visibilitychange", () => (isHidden = document.hidden));

function noteGesture(): void {
  if (audio) audio.resume();
  else gestures++;
}

async function open(): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  try {
    audio = await (await import("./live-audio.ts")).LiveAudio.open();
  } catch (error) {
    // The server may be away. The game goes on in silence, and the next gesture tries again.
    console.warn("The sound could not be started.", error);
    isOpening = false;
  }
}

/** Plays the game's music and effects for as long as the calling component lives. */
export function playAudio(): void {
  const volumes = $derived({ music: musicVolume.percent / 100, effects: effectsVolume.percent / 100 });
  const isAudible = $derived(!muted.on && !isHidden && volumes.music + volumes.effects > 0);
  const isLive = $derived(isAudible && connection.status === "open");

  $effect(() => {
    if (isAudible && gestures > 0 && !audio) void open();
  });
  $effect(() => audio?.setVolumes(isLive ? volumes : null));
  $effect(() => () => audio?.setVolumes(null));

  let previewed = effectsVolume.percent;
  $effect(() => {
    if (effectsVolume.percent !== previewed) audio?.previewEffects();
    previewed = effectsVolume.percent;
  });

  $effect(() => {
    const live = audio;
    if (!live || !isLive) return;
    const { hub } = connection;
    let before = untrack(() => connection.game);
    const stopListening = hub.on("snapshot", (now) => {
      live.playCues(before, now, camera.view);
      before = now;
    });
    const timer = setInterval(() => live.follow(connection.game, hub.density, camera.view), FOLLOW_MS);
    return () => {
      stopListening();
      clearInterval(timer);
    };
  });
}
