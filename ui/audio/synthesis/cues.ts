import { bandpass, delayed, highpass, lowpass, type Patch, scattered } from "./patch.ts";
import { bell, brass, drum, explosion, knock, pluck, vocal, whoosh } from "./timbres.ts";

export interface Cue {
  patch: Patch;
  decibels: number;
  /** It is not played again for so many seconds, which bounds the work however fast the game runs. */
  rest: number;
  /** A tuned cue is in the music's key. The others vary in pitch, so that they do not tire. */
  tuned?: true;
}

const [D2, D3, EFLAT3, F3, A3] = [73.42, 146.83, 155.56, 174.61, 220];
const [D4, FSHARP4, G4, A4, B4] = [293.66, 369.99, 392, 440, 493.88];

/** The notes follow each other at the interval, and the last is held. */
const call = (interval: number, lastHold: number, ...notes: number[]): Patch =>
  notes.flatMap((hertz, at) =>
    delayed(at * interval, brass(hertz, at < notes.length - 1 ? interval * 0.6 : lastHold)),
  );

const chord = (hold: number, ...notes: number[]): Patch => notes.flatMap((hertz) => brass(hertz, hold));

const arpeggio = (interval: number, ...notes: number[]): Patch =>
  notes.flatMap((hertz, at) => delayed(at * interval, pluck(hertz, 1.4)));

const debris = (count: number, seconds: number): Patch =>
  scattered(count, seconds, (random) => knock(random(110, 420)));

/** Two throats, too far apart to be in tune and too near to be a chord. */
const bellow = (hertz: number[], hold: number): Patch =>
  [1, 1.37].flatMap((ratio) =>
    vocal(
      { hertz: hertz.map((it) => it * ratio), vibratoCents: 70, envelope: [0.15, hold, 1], gain: 3 },
      "oh",
    ),
  );

export const CUES = {
  horn: { patch: [...call(0.45, 1.1, D3, A3), ...drum(D2, 1)], decibels: -5, rest: 1, tuned: true },
  clear: {
    patch: [...call(0.16, 0.8, A3, D4, FSHARP4, A4), ...delayed(0.48, chord(0.8, D3, D4, FSHARP4), 0.5)],
    decibels: -6,
    rest: 1,
    tuned: true,
  },
  victory: {
    patch: [
      ...call(0.22, 0.5, D4, D4, D4, A4),
      ...delayed(1.4, call(0.35, 2, G4, B4, 2 * D4)),
      ...delayed(2.1, [...chord(2, D3, A3, FSHARP4, A4), ...bell(2 * D4, 4), ...drum(D2, 1.5)], 0.6),
    ],
    decibels: -3,
    rest: 1,
    tuned: true,
  },
  loss: {
    patch: [...call(0.55, 1.2, A3, F3, EFLAT3, D3), ...delayed(1.65, [...bell(D3, 3), ...drum(D2, 1.5)])],
    decibels: -5,
    rest: 1,
    tuned: true,
  },

  build: { patch: [...knock(240), ...delayed(0.09, knock(300), 0.7)], decibels: -6, rest: 0.12 },
  salvage: { patch: debris(5, 0.3), decibels: -12, rest: 0.12 },
  relic: {
    patch: [...arpeggio(0.07, D4, A4, 2 * D4, 2 * A4), ...delayed(0.28, bell(4 * D4, 2), 0.5)],
    decibels: -9,
    rest: 0.3,
    tuned: true,
  },

  kill: {
    patch: [
      ...knock(150),
      ...vocal({ hertz: [620, 380], envelope: [0.01, 0.04, 0.14], gain: 1.5 }, "eh", 1.3),
    ],
    decibels: -13,
    rest: 0.17,
  },
  arrow: { patch: whoosh([4200, 2400, 1500], 0.015, 0.16), decibels: -16, rest: 0.21 },
  shell: { patch: explosion(0.6), decibels: -11, rest: 0.45 },
  frost: { patch: scattered(4, 0.12, (random) => bell(random(1800, 3000), 0.3)), decibels: -21, rest: 0.8 },
  magic: {
    patch: [
      { wave: "square", hertz: [1500, 600, 400], filter: lowpass(2400), envelope: [0.005, 0.02, 0.25] },
    ],
    decibels: -23,
    rest: 0.6,
  },
  gust: { patch: whoosh([250, 900, 500, 300], 0.18, 0.8), decibels: -15, rest: 1.6 },
  blaze: {
    patch: [{ wave: "noise", filter: lowpass([250, 2200, 1100, 600, 400], 3), envelope: [0.14, 0.12, 1.1] }],
    decibels: -10,
    rest: 1.3,
  },
  blast: { patch: [...explosion(1.6), ...delayed(0.2, debris(6, 0.6), 0.12)], decibels: -3, rest: 0.22 },
  special: { patch: whoosh([500, 2600, 700, 2000, 500], 0.1, 0.5), decibels: -13, rest: 0.8 },
  power: {
    patch: [
      ...whoosh([300, 3500], 0.22, 0.15),
      ...delayed(0.2, [...drum(D2, 1.2), ...bell(2 * A4, 1.5)]),
      ...delayed(0.2, chord(0.35, D4, A4), 0.5),
    ],
    decibels: -4,
    rest: 0.3,
    tuned: true,
  },
  rout: {
    patch: scattered(7, 0.7, (random) =>
      vocal({ hertz: [random(500, 700), random(800, 1000), 420], envelope: [0.04, 0.2, 0.3] }, "eh", 1.4),
    ),
    decibels: -14,
    rest: 2.5,
  },

  batter: { patch: [...knock(105), ...delayed(0.11, knock(135), 0.6)], decibels: -9, rest: 0.33 },
  // Timber sticks and slips: a slow train of clicks, each ringing the beam.
  creak: {
    patch: [420, 930, 1700].map((hertz) => ({
      wave: "sawtooth",
      hertz: [22, 48, 36, 75, 90, 40],
      filter: bandpass([hertz, hertz * 1.25], 9),
      envelope: [0.15, 0.55, 0.3],
      gain: hertz / 1000,
    })),
    decibels: -3,
    rest: 1.5,
  },
  breach: {
    patch: [
      { wave: "noise", filter: highpass(1500), envelope: [0.001, 0.01, 0.2] },
      ...delayed(0.04, explosion(2), 0.7),
      ...delayed(0.05, debris(16, 1.1), 0.5),
    ],
    decibels: -2,
    rest: 1.5,
  },
  endgateHit: { patch: [...bell(A4, 1.6), ...bell(A4 * 1.06, 1.2)], decibels: -9, rest: 1.1, tuned: true },
  heroDown: { patch: [...call(0.25, 0.5, D4, A3, F3), ...drum(D2, 1)], decibels: -7, rest: 1.5, tuned: true },

  // A boss takes the field as the horn sounds, so it waits for the horn to end.
  bossArrives: {
    patch: delayed(1.3, [...bellow([60, 105, 95, 85, 55], 1.2), ...drum(49, 2)]),
    decibels: -3,
    rest: 3,
  },
  bossFalls: {
    patch: [
      ...bellow([130, 110, 70, 45, 30], 0.7),
      ...delayed(0.9, explosion(2.5)),
      ...delayed(0.9, bell(D4, 3), 0.5),
    ],
    decibels: -2,
    rest: 1,
    tuned: true,
  },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;
