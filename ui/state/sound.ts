import { muted } from "./settings.svelte.ts";

interface Note {
  afterMs?: number;
  volume: number;
  hertz: number;
  /** Attack, sustain and release, in seconds. */
  envelope: [number, number, number];
  wave: keyof typeof WAVES;
  slide?: number;
  noise?: number;
}

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };
/** Takes the edge off every cue; ZzFX reads a negative frequency as a low-pass filter. */
const LOW_PASS = -1400;

const tune = (wave: Note["wave"], stepMs: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, step) => ({
    afterMs: step * stepMs,
    volume: 0.6,
    hertz,
    wave,
    envelope: step === pitches.length - 1 ? [0.04, 0.35, 0.5] : [0.03, stepMs / 1400, 0.1],
  }));

const CUES = {
  horn: tune("saw", 380, 110, 165),
  clear: tune("triangle", 130, 392, 494, 587, 784),
  loss: tune("saw", 300, 147, 139, 98),
  hit: [{ volume: 0.25, hertz: 190, envelope: [0, 0.01, 0.07], wave: "triangle", slide: -4, noise: 1.5 }],
  breach: [{ volume: 0.9, hertz: 70, envelope: [0.01, 0.12, 0.6], wave: "noise", slide: -0.5, noise: 0.8 }],
  creak: [0, 220].map((afterMs) => ({
    afterMs,
    volume: 0.6,
    hertz: 62 + afterMs / 20,
    envelope: [0.08, 0.15, 0.25],
    wave: "saw",
    slide: -0.3,
    noise: 0.4,
  })),
  blast: [{ volume: 0.8, hertz: 55, envelope: [0, 0.05, 0.4], wave: "noise", slide: -1, noise: 2 }],
  blaze: [{ volume: 0.4, hertz: 140, envelope: [0.15, 0.1, 0.45], wave: "noise", slide: 1, noise: 4 }],
  gust: [{ volume: 0.25, hertz: 98, envelope: [0.1, 0.08, 0.25], wave: "saw", slide: 0.6, noise: 1 }],
  power: tune("triangle", 70, 294, 440, 587),
  rout: tune("triangle", 90, 659, 523, 392, 294),
  build: [{ volume: 0.5, hertz: 260, envelope: [0, 0.02, 0.09], wave: "triangle", slide: -6, noise: 0.3 }],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof CUES;

/** A cue is not played again sooner than this. */
const REST_MS = 160;
/** These go on all through a fight, and would drown the rest. */
const LONG_REST_MS: Partial<Record<Cue, number>> = { blaze: 1500, gust: 2000, rout: 2000, blast: 300 };
const playedAtMs = new Map<string, number>();

/** Firefox 115 has no `navigator.userActivation` to ask. */
let hasBeenActive = false;
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (hasBeenActive = true), true);

export function playSound(cue: Cue): void {
  if (muted.on || !hasBeenActive) return;
  if (performance.now() - (playedAtMs.get(cue) ?? -Infinity) < (LONG_REST_MS[cue] ?? REST_MS)) return;
  playedAtMs.set(cue, performance.now());
  // Loading ZzFX opens an audio context, which browsers allow only once the player has touched the page.
  import("zzfx").then(
    ({ zzfx }) => {
      for (const { afterMs, volume, hertz, envelope, wave, slide = 0, noise = 0 } of CUES[cue] as Note[]) {
        const timbre = [WAVES[wave], 1, slide, 0, 0, 0, 0, noise, 0, 0, 0, 1, 0, 0, LOW_PASS];
        setTimeout(() => zzfx(volume, noise ? 0.1 : 0, hertz, ...envelope, ...timbre), afterMs);
      }
    },
    // With the server away it cannot load, and the game goes on in silence.
    () => {},
  );
}
