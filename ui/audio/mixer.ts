import { Ambience } from "./ambience.ts";
import { CuePlayer } from "./cue-player.ts";
import type { CueTrigger } from "./cue-triggers.ts";
import { Music } from "./music.ts";
import type { Soundscape } from "./soundscape.ts";
import type { Samples } from "./synthesis/samples.ts";
import { Compressor, Convolver, dbToGain, Gain, ToneAudioBuffer } from "./tone.ts";

/** Each from 0 to 1, as a slider stands. */
export interface Volumes {
  music: number;
  effects: number;
}

const REVERB_SENDS: Volumes = { music: 1.1, effects: 0.55 };
const LIMITER = { threshold: -9, knee: 6, ratio: 20, attack: 0.002, release: 0.2 };
/** A browser's compressor adds gain of its own, and lets the start of a peak through. */
const HEADROOM_DECIBELS = -1.5;
const FADE_SECONDS = 0.03;

/** All the game's sound, in Tone's current context, which may be an offline one. */
export class Mixer {
  private readonly buses = { music: new Gain(0), effects: new Gain(0) };
  private readonly music: Music;
  private readonly ambience: Ambience;
  private readonly cues: CuePlayer;
  private volumes: Volumes = { music: 0, effects: 0 };

  constructor(samples: Samples) {
    const limiter = new Compressor(LIMITER).connect(new Gain(dbToGain(HEADROOM_DECIBELS)).toDestination());
    const reverb = new Convolver(new ToneAudioBuffer(samples.impulseResponse)).connect(limiter);
    for (const bus of ["music", "effects"] as const)
      this.buses[bus].fan(limiter, new Gain(REVERB_SENDS[bus]).connect(reverb));
    this.music = new Music(samples.instruments, this.buses.music);
    this.ambience = new Ambience(samples.loops, this.buses.effects);
    this.cues = new CuePlayer(samples.cues, this.buses.effects);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    for (const bus of ["music", "effects"] as const) {
      const { gain } = this.buses[bus];
      // Squared, a slider's halfway sounds about half as loud.
      gain.setTargetAtTime(volumes[bus] ** 2, gain.immediate(), FADE_SECONDS);
    }
  }

  follow(soundscape: Soundscape): void {
    this.music.follow(this.volumes.music > 0 ? soundscape : null);
    this.ambience.follow(soundscape);
  }

  play(trigger: CueTrigger): void {
    if (this.volumes.effects > 0) this.cues.play(trigger);
  }
}
