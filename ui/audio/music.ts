import { type Note, notesInBar, PIECES, STEPS_PER_BAR } from "./score.ts";
import type { Mood, Soundscape } from "./soundscape.ts";
import { type InstrumentName, INSTRUMENTS } from "./synthesis/instruments.ts";
import type { Samples } from "./synthesis/samples.ts";
import { dbToGain, getContext, type InputNode, Panner, Sampler } from "./tone.ts";

const STEPS_PER_BEAT = 4;
/** Parts enter at the next bar, but leave slowly, so that they do not flicker in a lull. */
const DANGER_FALL_PER_BAR = 0.08;
/** After a wave, the music leaves room for its fanfare or its lament. */
const STEPS_AFTER_WAVE = 20;
const MAX_LATE_SECONDS = 0.05;

/** The downbeat is the strongest, then the beats, then the half beats. */
const accentAt = (step: number): number =>
  step === 0 ? 1 : step % 4 === 0 ? 0.85 : step % 2 === 0 ? 0.72 : 0.55;

/** Plays the mood's piece, with the parts that the danger calls for. */
export class Music {
  private readonly context = getContext();
  private readonly samplers = new Map<InstrumentName, Sampler>();
  private wanted: Pick<Soundscape, "mood" | "danger"> | null = null;
  private mood: Mood | null = null;
  private danger = 0;
  /** From the start of the piece; below 0 while it waits to start. */
  private step = 0;
  private bar: Note[] = [];

  constructor(samples: Samples["instruments"], output: InputNode) {
    for (const name of Object.keys(INSTRUMENTS) as InstrumentName[]) {
      const { root, release, decibels, pan } = INSTRUMENTS[name];
      const sampler = new Sampler({ urls: { [root]: samples[name] }, release, volume: decibels });
      this.samplers.set(name, sampler.chain(new Panner(pan), output));
    }
    const { transport } = this.context;
    transport.scheduleRepeat((time) => this.playStep(time), "16n", 0);
    transport.start();
  }

  /** Null plays nothing. */
  follow(soundscape: Soundscape | null): void {
    this.wanted = soundscape;
  }

  private playStep(time: number): void {
    const { wanted } = this;
    if (!wanted) return;
    if (wanted.mood !== this.mood && this.step % STEPS_PER_BEAT === 0) this.startPiece(wanted.mood, time);
    const step = this.step++;
    if (step < 0 || !this.mood) return;

    const piece = PIECES[this.mood];
    const stepInBar = step % STEPS_PER_BAR;
    if (stepInBar === 0) {
      this.danger = Math.max(wanted.danger, this.danger - DANGER_FALL_PER_BAR);
      this.bar = notesInBar(piece, step / STEPS_PER_BAR, this.danger);
    }
    // A page that has stalled drops the steps that it missed, or they would all sound at once.
    if (time < this.context.currentTime - MAX_LATE_SECONDS) return;
    const stepSeconds = 60 / piece.beatsPerMinute / STEPS_PER_BEAT;
    const velocity = accentAt(stepInBar) * dbToGain(piece.decibels);
    for (const { instrument, pitches, start, length } of this.bar) {
      if (start === stepInBar)
        this.samplers.get(instrument)?.triggerAttackRelease(pitches, length * stepSeconds, time, velocity);
    }
  }

  private startPiece(mood: Mood, time: number): void {
    this.step = mood === "planning" && this.mood ? -STEPS_AFTER_WAVE : 0;
    [this.mood, this.danger] = [mood, 0];
    this.context.transport.bpm.setValueAtTime(PIECES[mood].beatsPerMinute, time);
  }
}
