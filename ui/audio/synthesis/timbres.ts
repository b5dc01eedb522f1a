// What the instruments, the cues and the ambience are made of.
import { bandpass, type Contour, lowpass, type Patch, type Voice } from "./patch.ts";

/** The first two formants of each vowel, in hertz. */
const VOWELS = { ah: [750, 1200], eh: [580, 1850], oh: [450, 820] } as const;
/** The partials of a church bell: each one's ratio to the note, its gain, and its share of the ring. */
const BELL_PARTIALS = [
  [0.5, 0.4, 1],
  [1, 1, 0.9],
  [1.19, 0.45, 0.7],
  [1.5, 0.25, 0.55],
  [2, 0.7, 0.5],
  [3.01, 0.3, 0.3],
  [4.17, 0.2, 0.2],
] as const;

const scaled = (contour: Contour, factor: number): Contour =>
  typeof contour === "number" ? contour * factor : contour.map((hertz) => hertz * factor);

/** The voice once for each offset in cents, as players in a section are never quite in tune. */
export const section = (voice: Voice, ...cents: number[]): Patch =>
  cents.map((offset, index) => ({
    ...voice,
    hertz: scaled(voice.hertz ?? 0, 2 ** (offset / 1200)),
    // Equal voices would cancel out as they beat.
    gain: (voice.gain ?? 1) * 0.55 ** index,
  }));

/** It scoops up to its note, and brightens as the breath builds. */
export const brass = (hertz: number, hold: number): Patch =>
  section(
    {
      wave: "sawtooth",
      hertz: [hertz * 0.96, hertz, hertz, hertz, hertz],
      filter: lowpass(scaled([1.5, 5, 6.5, 5.5, 5], hertz), 2),
      glide: 0.25,
      envelope: [0.05, hold, 0.5],
    },
    0,
    7,
    -6,
  );

export const pluck = (hertz: number, ring: number): Patch => [
  {
    wave: "sawtooth",
    hertz,
    filter: lowpass(scaled([12, 5, 3.5, 2.8, 2.4], hertz)),
    glide: 0.35,
    envelope: [0.003, 0, ring],
  },
  { wave: "triangle", hertz: hertz * 1.002, envelope: [0.003, 0, ring], gain: 0.5 },
];

export const bell = (hertz: number, ring: number): Patch =>
  BELL_PARTIALS.map(([ratio, gain, share]) => ({
    wave: "sine",
    hertz: hertz * ratio,
    envelope: [0.002, 0, ring * share],
    gain,
  }));

/** The upper modes of the skin, and the stick, are all that a phone's speaker can play of it. */
export const drum = (hertz: number, ring: number): Patch => [
  { wave: "sine", hertz: scaled([2.2, 1.3, 1.1, 1], hertz), glide: 0.08, envelope: [0.002, 0, ring] },
  {
    wave: "triangle",
    hertz: scaled([3, 2.3], hertz),
    glide: 0.06,
    envelope: [0.002, 0, ring / 2],
    gain: 0.5,
  },
  { wave: "noise", filter: bandpass(hertz * 8, 0.8), envelope: [0.001, 0, ring / 4], gain: 2.5 },
];

export const knock = (hertz: number): Patch => [
  { wave: "triangle", hertz: [hertz * 1.4, hertz], glide: 0.02, envelope: [0.001, 0, 0.14] },
  { wave: "noise", filter: bandpass(hertz * 4, 3), envelope: [0.001, 0, 0.08], gain: 2.5 },
];

export const explosion = (seconds: number): Patch => [
  { wave: "sine", hertz: [120, 55, 42, 36], glide: seconds / 2, envelope: [0.003, 0.03, seconds], gain: 0.7 },
  {
    wave: "noise",
    filter: lowpass([5000, 1300, 700, 450, 300, 200]),
    glide: seconds / 2,
    envelope: [0.002, 0.04, seconds],
    gain: 2.2,
  },
];

export const whoosh = (hertz: Contour, attack: number, release: number): Patch => [
  { wave: "noise", filter: bandpass(hertz, 1.6), envelope: [attack, 0, release], gain: 3 },
];

/** A throat that holds a vowel. A smaller one has a `formantScale` above 1. */
export const vocal = (voice: Omit<Voice, "wave">, vowel: keyof typeof VOWELS, formantScale = 1): Patch =>
  VOWELS[vowel].map((formant) => ({
    ...voice,
    wave: "sawtooth",
    filter: bandpass(formant * formantScale, 4),
  }));
