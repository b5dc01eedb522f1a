import { bandpass, lowpass, type Patch, type Random, scattered } from "./patch.ts";
import { vocal } from "./timbres.ts";

export interface Loop {
  patch: Patch;
  /** No two are alike, so that they seldom come round together. */
  seconds: number;
}

const loop = (seconds: number, ...parts: [count: number, vary: (random: Random) => Patch][]): Loop => ({
  seconds,
  patch: parts.flatMap(([count, vary]) => scattered(count, seconds, vary)),
});

function shout(random: Random, hertz: number, hold: number, formantScale: number): Patch {
  const contour = [0.8, random(1, 1.25), random(0.95, 1.15), 0.7].map((ratio) => ratio * hertz);
  return vocal(
    { hertz: contour, envelope: [hold / 3, hold, hold], pan: random(-0.8, 0.8) },
    random(0, 1) < 0.7 ? "ah" : "eh",
    formantScale * random(0.85, 1.15),
  );
}

/** A swell of noise. Several overlap into a bed that heaves. */
const swell = (random: Random, filter: Patch[number]["filter"], gain: number): Patch =>
  [-1, 1].map((pan) => ({ wave: "noise", filter, envelope: [random(0.5, 0.9), 0.6, 2], gain, pan }));

export const LOOPS = {
  /** A few goblins, each of which can be heard. */
  rabble: loop(7.3, [38, (random) => shout(random, random(260, 560), random(0.06, 0.25), 1.35)]),
  /** Too many to tell apart. */
  roar: loop(
    6.1,
    [56, (random) => shout(random, random(120, 360), random(0.4, 0.8), 1)],
    [7, (random) => swell(random, bandpass(random(600, 1100), 1), 1.6)],
  ),
  /** Their feet. */
  rumble: loop(4.7, [9, (random) => swell(random, lowpass(random(110, 220), 4), 1)]),
  fire: loop(
    5.3,
    [6, (random) => swell(random, lowpass(random(350, 700)), 0.5)],
    [
      70,
      (random) => [
        {
          wave: "noise",
          filter: bandpass(random(1200, 5000), 1.5),
          envelope: [0.001, 0, random(0.015, 0.06)],
          gain: random(0.3, 1.6),
          pan: random(-0.7, 0.7),
        },
      ],
    ],
  ),
} satisfies Record<string, Loop>;

export type LoopName = keyof typeof LOOPS;

/** The echo of the valley, which darkens as it dies. */
export const IMPULSE_RESPONSE: Patch = [-1, 1].map((pan) => ({
  wave: "noise",
  filter: lowpass([5000, 2000, 1000, 600]),
  envelope: [0.02, 0, 1.8],
  at: 0.02,
  pan,
}));
