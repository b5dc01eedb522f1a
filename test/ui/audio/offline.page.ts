// Runs in a blank page: plays a recording through the game's own mixer, in an offline context.
import { OfflineContext } from "tone/build/esm/classes.js";
import { Mixer, type Volumes } from "../../../ui/audio/mixer.ts";
import { renderSamples, type Samples } from "../../../ui/audio/synthesis/samples.ts";
import { setContext } from "../../../ui/audio/tone.ts";
import type { Moment } from "./recording.ts";

let samples: Promise<Samples> | undefined;

/** Returns the bytes of each channel, in Base64. */
export async function render(moments: Moment[], seconds: number, volumes: Volumes, sampleRate: number) {
  const rendered = await (samples ??= renderSamples(sampleRate));
  const context = new OfflineContext(2, seconds, sampleRate);
  setContext(context);
  const mixer = new Mixer(rendered);
  mixer.setVolumes(volumes);
  for (const { seconds, soundscape, cues = [] } of moments) {
    context.setTimeout(() => {
      if (soundscape) mixer.follow(soundscape);
      for (const trigger of cues) mixer.play(trigger);
    }, seconds);
  }
  const output = await context.render(false);
  return [0, 1].map((channel) => new Uint8Array(output.getChannelData(channel).buffer).toBase64());
}
