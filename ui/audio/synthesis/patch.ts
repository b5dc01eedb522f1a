// The game ships no recordings. Each sound is a patch, which is rendered to a sample once and then only played back.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A frequency, or several that it passes through at even intervals. */
export type Contour = number | readonly number[];

/** One source, through one filter and one envelope. Times are in seconds. */
export interface Voice {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Noise has none. */
  hertz?: Contour;
  filter?: { type: BiquadFilterType; hertz: Contour; q?: number };
  envelope: readonly [attack: number, hold: number, release: number];
  at?: number;
  /** How long its contours take; all its life unless given. */
  glide?: number;
  gain?: number;
  vibratoCents?: number;
  /** From -1, left, to 1. A patch is stereo if any voice has it. */
  pan?: number;
}

export type Patch = readonly Voice[];

const VIBRATO_HERTZ = 5.3;
/** A release is this many time constants long, so it ends 52 dB down. */
const RELEASE_CONSTANTS = 6;
const NOISE_SECONDS = 4;

export const lowpass = (hertz: Contour, q = 0): Voice["filter"] => ({ type: "lowpass", hertz, q });
export const highpass = (hertz: Contour): Voice["filter"] => ({ type: "highpass", hertz, q: 0 });
export const bandpass = (hertz: Contour, q: number): Voice["filter"] => ({ type: "bandpass", hertz, q });

export const delayed = (seconds: number, patch: Patch, gain = 1): Patch =>
  patch.map((voice) => ({ ...voice, at: (voice.at ?? 0) + seconds, gain: (voice.gain ?? 1) * gain }));

export type Random = (low: number, high: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Its first numbers follow the seed closely.
  generator.jump();
  return (low, high) => low + (high - low) * uniformFloat64(generator);
}

/** So many variations of a patch, spread unevenly over a time. */
export function scattered(count: number, seconds: number, vary: (random: Random) => Patch): Patch {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) =>
    delayed((random(index, index + 1) / count) * seconds, vary(random), random(0.4, 1)),
  ).flat();
}

const lengthOf = ({ envelope: [attack, hold, release] }: Voice): number => attack + hold + release;

export class PatchRenderer {
  private readonly noise: AudioBuffer;

  constructor(private readonly sampleRate: number) {
    const random = seededRandom(1);
    this.noise = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    this.noise.copyToChannel(
      new Float32Array(this.noise.length).map(() => random(-1, 1)),
      0,
    );
  }

  /** The sample peaks at 1. What sounds after `loopSeconds` is added to its start, so that it loops without a seam. */
  async render(patch: Patch, loopSeconds?: number): Promise<AudioBuffer> {
    const { sampleRate } = this;
    const seconds = Math.max(...patch.map((voice) => (voice.at ?? 0) + lengthOf(voice)));
    const numberOfChannels = patch.some(({ pan }) => pan !== undefined) ? 2 : 1;
    const context = new OfflineAudioContext(numberOfChannels, Math.ceil(seconds * sampleRate), sampleRate);
    const random = seededRandom(patch.length);
    for (const voice of patch) this.schedule(context, voice, random(0, NOISE_SECONDS));
    const rendered = await context.startRendering();

    const length = loopSeconds ? Math.round(loopSeconds * sampleRate) : rendered.length;
    const sample = new AudioBuffer({ numberOfChannels, length, sampleRate });
    const channels = Array.from({ length: numberOfChannels }, (_, channel) => {
      const [from, to] = [rendered.getChannelData(channel), sample.getChannelData(channel)];
      for (let at = 0; at < from.length; at++) to[at % length] = (to[at % length] ?? 0) + (from[at] ?? 0);
      return to;
    });
    normalize(channels);
    return sample;
  }

  private schedule(context: OfflineAudioContext, voice: Voice, noiseOffset: number): void {
    const { wave, hertz = 0, filter, at = 0, glide = lengthOf(voice), gain = 1, vibratoCents, pan } = voice;
    const [attack, hold, release] = voice.envelope;
    const end = at + lengthOf(voice);
    const follow = (param: AudioParam, contour: Contour): void => {
      if (typeof contour === "number") param.value = contour;
      else param.setValueCurveAtTime([...contour], at, glide);
    };

    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: this.noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    if (source instanceof OscillatorNode) follow(source.frequency, hertz);
    source.start(at, noiseOffset);
    source.stop(end);
    if (vibratoCents) {
      const vibrato = new OscillatorNode(context, { frequency: VIBRATO_HERTZ + noiseOffset / NOISE_SECONDS });
      vibrato.connect(new GainNode(context, { gain: vibratoCents })).connect(source.detune);
      vibrato.start(at);
    }

    let output: AudioNode = source;
    if (filter) {
      const node = new BiquadFilterNode(context, { type: filter.type, Q: filter.q });
      follow(node.frequency, filter.hertz);
      output = output.connect(node);
    }
    const amplifier = new GainNode(context, { gain: 0 });
    amplifier.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + attack)
      .setTargetAtTime(0, at + attack + hold, release / RELEASE_CONSTANTS);
    output = output.connect(amplifier);
    if (pan !== undefined) output = output.connect(new StereoPannerNode(context, { pan }));
    output.connect(context.destination);
  }
}

function normalize(channels: readonly Float32Array[]): void {
  let peak = 0;
  for (const channel of channels) {
    for (let at = 0; at < channel.length; at++) peak = Math.max(peak, Math.abs(channel[at] ?? 0));
  }
  for (const channel of channels) {
    for (let at = 0; at < channel.length; at++) channel[at] = (channel[at] ?? 0) / peak;
  }
}
