import type { CueTrigger } from "./cue-triggers.ts";
import { type Cue, type CueName, CUES } from "./synthesis/cues.ts";
import { seededRandom } from "./synthesis/patch.ts";
import type { Samples } from "./synthesis/samples.ts";
import { type InputNode, mtof, Panner, Sampler } from "./tone.ts";

/** A sampler plays its sample unchanged at this note. */
const ROOT = 60;
const MAX_DETUNE = 0.12;
const MAX_PAN = 0.7;
const PAN_GLIDE_SECONDS = 0.01;

interface Channel {
  sampler: Sampler;
  panner: Panner;
  restsUntil: number;
}

export class CuePlayer {
  private readonly channels = {} as Record<CueName, Channel>;
  private readonly random = seededRandom(1);

  constructor(samples: Samples["cues"], output: InputNode) {
    for (const name of Object.keys(CUES) as CueName[]) {
      const panner = new Panner().connect(output);
      const sampler = new Sampler({ urls: { [ROOT]: samples[name] }, volume: CUES[name].decibels });
      this.channels[name] = { sampler: sampler.connect(panner), panner, restsUntil: 0 };
    }
  }

  /** A cue that is still resting is dropped. */
  play({ cue, pan, gain }: CueTrigger): void {
    const channel = this.channels[cue];
    const now = channel.sampler.immediate();
    if (now < channel.restsUntil) return;
    const { rest, tuned }: Cue = CUES[cue];
    // Even rests would beat time against the music.
    channel.restsUntil = now + rest * this.random(1, 1.5);
    channel.panner.pan.setTargetAtTime(MAX_PAN * pan, now, PAN_GLIDE_SECONDS);
    const rate = tuned ? 1 : 1 + this.random(-MAX_DETUNE, MAX_DETUNE);
    channel.sampler.triggerAttack(mtof(ROOT) * rate, now, gain);
  }
}
