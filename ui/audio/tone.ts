/**
 * Tone.js without its entry module. That one opens an audio context with a clock in a blob worker, which the page's
 * content policy forbids.
 */
export {
  Compressor,
  Context,
  Convolver,
  dbToGain,
  BiquadFilter,
  Gain,
  mtof,
  Panner,
  Player,
  Sampler,
  ToneAudioBuffer,
} from "tone/build/esm/classes.js";
export { getContext, setContext } from "tone/build/esm/core/Global.js";
export type { InputNode } from "tone";
