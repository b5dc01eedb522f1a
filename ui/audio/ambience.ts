import { clamp, lerp } from "../common/geometry.ts";
import { type Crowd, hordeScale, type Soundscape } from "./soundscape.ts";
import type { LoopName } from "./synthesis/loops.ts";
import type { Samples } from "./synthesis/samples.ts";
import { dbToGain, BiquadFilter, Gain, type InputNode, Panner, Player } from "./tone.ts";

/** A loop's level in decibels, at even intervals of `hordeScale`: for about 1, 20, 550, 13,000 and 300,000 goblins. */
type Levels = readonly number[];

const HORDE_LEVELS = {
  rabble: [-34, -21, -15, -14, -14],
  roar: [-70, -42, -20, -10, -3],
  rumble: [-80, -60, -28, -13, -4],
};
const FIRE_LEVELS = { fire: [-24, -13, -7, -4, -4] };

const GLIDE_SECONDS = 0.4;
/** Neither ear is ever left with nothing. */
const MAX_PAN = 0.8;
/** Distance takes the treble first. */
const CUTOFF_HERTZ = { far: 700, near: 7000 };
const FARTHEST_GAIN = 0.3;
const PAUSED_GAIN = 0.35;

function levelAt(levels: Levels, scale: number): number {
  const position = scale * (levels.length - 1);
  const below = clamp(Math.floor(position), 0, levels.length - 2);
  return lerp(levels[below] ?? 0, levels[below + 1] ?? 0, position - below);
}

/** Loops that swell with a crowd's size, and come from where it is. */
class CrowdSound {
  private readonly panner = new Panner({ channelCount: 2 });
  private readonly filter = new BiquadFilter(CUTOFF_HERTZ.far, "lowpass");
  private readonly loops: { gain: Gain; levels: Levels }[];

  constructor(levelsByLoop: Partial<Record<LoopName, Levels>>, samples: Samples["loops"], output: InputNode) {
    this.filter.chain(this.panner, output);
    this.loops = Object.entries(levelsByLoop).map(([name, levels]) => {
      const gain = new Gain(0).connect(this.filter);
      new Player({ url: samples[name as LoopName], loop: true }).connect(gain).start();
      return { gain, levels };
    });
  }

  follow({ count, pan, nearness }: Crowd, overallGain: number): void {
    const now = this.panner.immediate();
    const closeness = Math.sqrt(nearness);
    const reach = count === 0 ? 0 : overallGain * lerp(FARTHEST_GAIN, 1, closeness);
    for (const { gain, levels } of this.loops)
      gain.gain.setTargetAtTime(reach * dbToGain(levelAt(levels, hordeScale(count))), now, GLIDE_SECONDS);
    if (count === 0) return;
    this.panner.pan.setTargetAtTime(MAX_PAN * pan, now, GLIDE_SECONDS);
    const cutoff = CUTOFF_HERTZ.far * (CUTOFF_HERTZ.near / CUTOFF_HERTZ.far) ** closeness;
    this.filter.frequency.setTargetAtTime(cutoff, now, GLIDE_SECONDS);
  }
}

/** The sounds that go on: the horde's roar, and fire. */
export class Ambience {
  private readonly horde: CrowdSound;
  private readonly fire: CrowdSound;

  constructor(samples: Samples["loops"], output: InputNode) {
    this.horde = new CrowdSound(HORDE_LEVELS, samples, output);
    this.fire = new CrowdSound(FIRE_LEVELS, samples, output);
  }

  follow({ horde, burning, paused }: Soundscape): void {
    const gain = paused ? PAUSED_GAIN : 1;
    this.horde.follow(horde, gain);
    this.fire.follow(burning, gain);
  }
}
