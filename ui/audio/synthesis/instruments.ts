import type { Unit } from "tone";
import { bandpass, highpass, lowpass, type Patch } from "./patch.ts";
import { bell, brass, drum, pluck, section, vocal } from "./timbres.ts";

export interface Instrument {
  /** The MIDI note that is rendered. Others are that sample, played faster or slower. */
  root: Unit.MidiNote;
  patch: (hertz: number) => Patch;
  decibels: number;
  /** How long a note takes to fade once it ends. */
  release: number;
  pan: number;
}

export const INSTRUMENTS = {
  lute: { root: 57, patch: (hertz) => pluck(hertz, 2.4), decibels: -13, release: 1.6, pan: -0.25 },
  flute: {
    root: 74,
    patch: (hertz) => [
      { wave: "triangle", hertz, vibratoCents: 9, envelope: [0.07, 2, 2.5] },
      { wave: "sine", hertz: 2 * hertz, envelope: [0.1, 1, 2.5], gain: 0.12 },
      { wave: "noise", filter: bandpass(2 * hertz, 5), envelope: [0.03, 0, 1.5], gain: 0.9 },
    ],
    decibels: -21,
    release: 0.35,
    pan: 0.25,
  },
  strings: {
    root: 60,
    patch: (hertz) =>
      section(
        { wave: "sawtooth", hertz, filter: lowpass(1300), vibratoCents: 6, envelope: [0.5, 3.5, 1] },
        0,
        9,
        -8,
      ),
    decibels: -23,
    release: 1,
    pan: 0,
  },
  fiddles: {
    root: 57,
    patch: (hertz) =>
      section(
        { wave: "sawtooth", hertz, filter: lowpass([3200, 1400, 900], 3), envelope: [0.012, 0.06, 0.4] },
        0,
        12,
      ),
    decibels: -15,
    release: 0.15,
    pan: -0.3,
  },
  bass: {
    root: 45,
    patch: (hertz) =>
      section({ wave: "sawtooth", hertz, filter: lowpass(650, 2), envelope: [0.04, 2.2, 2] }, 0, 5),
    decibels: -18,
    release: 0.4,
    pan: 0,
  },
  horns: { root: 67, patch: (hertz) => brass(hertz, 2.2), decibels: -12, release: 0.25, pan: 0.2 },
  choir: {
    root: 62,
    patch: (hertz) =>
      vocal({ hertz, vibratoCents: 18, envelope: [0.3, 2.5, 1] }, "ah").flatMap((it) =>
        section(it, 0, 11, -9),
      ),
    decibels: -17,
    release: 0.7,
    pan: 0,
  },
  drums: { root: 38, patch: (hertz) => drum(hertz, 0.9), decibels: -7, release: 1.5, pan: 0 },
  rattle: {
    root: 62,
    patch: () => [{ wave: "noise", filter: highpass(4500), envelope: [0.004, 0, 0.14] }],
    decibels: -20,
    release: 0.1,
    pan: 0.35,
  },
  bell: { root: 74, patch: (hertz) => bell(hertz, 3.5), decibels: -14, release: 3, pan: -0.15 },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
