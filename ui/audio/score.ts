/**
 * The music: a piece for each mood, all on D, and all opening their tune with the rising fifth of the horn.
 *
 * A pattern is bars parted by "|". The words of a bar share it equally: "." is a rest, "-" holds the note before, and
 * "+" joins notes that sound together. A digit is a voice of that bar's chord, from 0, the bass. Each pattern loops at
 * its own length.
 */
import type { Mood } from "./soundscape.ts";
import type { InstrumentName } from "./synthesis/instruments.ts";

export const STEPS_PER_BAR = 16;

const CHORDS = {
  Dm: ["D2", "A3", "D4", "F4"],
  Eb: ["Eb2", "Bb3", "Eb4", "G4"],
  F: ["F2", "A3", "C4", "F4"],
  G: ["G2", "G3", "B3", "D4"],
  Gm: ["G2", "G3", "Bb3", "D4"],
  A: ["A2", "A3", "C#4", "E4"],
  Am: ["A2", "A3", "C4", "E4"],
  Bb: ["Bb2", "Bb3", "D4", "F4"],
  C: ["C3", "G3", "C4", "E4"],
  Cm: ["C3", "G3", "C4", "Eb4"],
};

/** It plays once the danger has reached `fromDanger`. */
type Part = [fromDanger: number, instrument: InstrumentName, pattern: string];

interface Piece {
  beatsPerMinute: number;
  decibels: number;
  /** One a bar. */
  chords: (keyof typeof CHORDS)[];
  parts: Part[];
}

const restFor = (bars: number): string => Array(bars).fill(".").join("|");

// prettier-ignore
export const PIECES: Record<Mood, Piece> = {
  // Dorian. The flute is silent half the time, since a player may plan for long.
  planning: {
    beatsPerMinute: 76,
    decibels: -3,
    chords: ["Dm", "C", "G", "Dm", "F", "C", "Am", "Dm", "F", "G", "Dm", "Am", "F", "G", "C", "Am"],
    parts: [
      [0, "lute", "0 1 2 3 . 2 1 2 | 0 1 2 3 - . 2 . | 0 1 2 3 . 2 3 1 | 0 1 3 2 - . . ."],
      [0, "strings", "1+3"],
      [0, "flute", `${restFor(8)} |
        F5 - C6 - - - A5 G5 | B5 - - - G5 - D5 E5 | F5 - - E5 D5 - F5 - | E5 - - - - - . . |
        A4 - C5 - F5 - A5 - | G5 - - - D5 - B4 D5 | E5 - - - G5 - E5 D5 | E5 - - - - - . . |
        D5 - A5 - - - G5 F5 | E5 - - - G5 - E5 C5 | D5 - - - B4 - C5 B4 | A4 - - - - - . . |
        C5 - F5 - A5 - G5 F5 | G5 - - - E5 - C5 D5 | E5 - - - C5 - E5 - | D5 - - - - - . . |
        ${restFor(8)}`],
      [0.3, "drums", ". . D2 D2 . . . ."],
      [0.3, "bass", "0"],
    ],
  },
  // Aeolian, with a major dominant to drive each phrase home.
  battle: {
    beatsPerMinute: 112,
    decibels: 0,
    chords: ["Dm", "Dm", "Bb", "C", "Dm", "Dm", "Gm", "A", "Bb", "F", "Gm", "Dm", "Bb", "Gm", "A", "A"],
    parts: [
      [0, "bass", "0 - - 0 - - 0 -"],
      [0, "drums", "D2 . . D2 . . D2 . | D2 . . D2 . . . ."],
      [0, "strings", "1+2"],
      [0.25, "fiddles", "2 1 1 3 1 1 2 1 | 2 1 1 3 1 1 3 2"],
      [0.4, "drums", `. . . . A2 . . . . . A2 . . . D3 . | . . . . A2 . . . . . A2 . D3 . A2 . |
        . . . . A2 . . . . . A2 . . . D3 . | . . . . A2 . . . D3 D3 A2 A2 D3 A2 F2 F2`],
      [0.5, "horns", `
        D4 - - A4 - - G4 F4 | E4 - F4 - D4 - - . | D4 - - Bb4 - - A4 F4 | G4 - - - E4 - - . |
        D4 - - A4 - - G4 F4 | A4 - - - D5 - C5 A4 | Bb4 - - A4 - - G4 Bb4 | A4 - - - - - . . |
        F4 - Bb4 - D5 - - - | C5 - - A4 - - F4 A4 | Bb4 - - - G4 - A4 Bb4 | A4 - - - F4 - D4 - |
        F4 - Bb4 - D5 - F5 - | D5 - - Bb4 - - G4 Bb4 | A4 - - - C#5 - E5 - | E5 - C#5 - A4 - . .`],
      [0.65, "rattle", "D4 . D4 D4 D4 . D4 D4 D4 . D4 D4 D4 D4 D4 D4"],
      [0.75, "choir", "2+3"],
      [0.9, "bell", "D5 | . | D5 | . | D5 | . | D5 | A4"],
    ],
  },
  // Phrygian: the semitone above D never lets it rest.
  boss: {
    beatsPerMinute: 128,
    decibels: 0,
    chords: ["Dm", "Eb", "Dm", "Cm", "Dm", "Eb", "Bb", "A", "Gm", "Dm", "Eb", "Dm", "Gm", "Eb", "A", "A"],
    parts: [
      [0, "bass", "0 0 . 0 0 . 0 0"],
      [0, "drums", "D2 . D2 . . D2 D2 . | D2 . D2 . . D2 . D2"],
      [0, "choir", "1+2"],
      [0, "bell", "D4 | . | . | ."],
      [0.4, "fiddles", "2 1 2 3 2 1 2 3 2 1 2 3 2 3 2 1"],
      [0.55, "horns", `
        D4 - - A4 - - Bb4 A4 | G4 - - - Eb4 - - . | D4 - - A4 - - Bb4 A4 | C5 - - - G4 - Eb4 - |
        D4 - - A4 - - D5 - | Eb5 - - - Bb4 - G4 - | F4 - - Bb4 - - D5 - | C#5 - - - A4 - - . |
        D5 - - - Bb4 - G4 - | A4 - - - F4 - D4 - | Eb4 - G4 - Bb4 - Eb5 - | D5 - - - - - . . |
        D5 - - - Bb4 - D5 - | Eb5 - - - G5 - Eb5 - | E5 - - C#5 - - Bb4 - | A4 - - - - - . .`],
      [0.65, "drums", ". . A2 . . . D3 A2 . . . . . . D3 D3 | . . A2 . . . D3 A2 D3 . . A2 D3 A2 . F2"],
      [0.75, "rattle", "D4 D4 D4 D4 D4 D4 D4 D4 D4 D4 D4 D4 D4 D4 D4 D4"],
      [0.85, "strings", "1+2+3"],
    ],
  },
};

export interface Note {
  instrument: InstrumentName;
  pitches: string[];
  /** Both in steps. It starts so far into its bar. */
  start: number;
  length: number;
}

/** `bar` counts from the start of the piece, and on through its repeats. */
export function notesInBar({ chords, parts }: Piece, bar: number, danger: number): Note[] {
  const chord = CHORDS[chords[bar % chords.length] ?? "Dm"];
  return parts.flatMap(([fromDanger, instrument, pattern]) => {
    if (danger < fromDanger) return [];
    const bars = pattern.split("|");
    const words = bars[bar % bars.length]?.trim().split(/\s+/) ?? [];
    const steps = STEPS_PER_BAR / words.length;
    const notes: Note[] = [];
    for (const [index, word] of words.entries()) {
      const held = notes.at(-1);
      if (word === "-" && held) held.length += steps;
      else if (word !== ".") {
        const pitches = word.split("+").map((pitch) => chord[Number(pitch)] ?? pitch);
        notes.push({ instrument, pitches, start: index * steps, length: steps });
      }
    }
    return notes;
  });
}
