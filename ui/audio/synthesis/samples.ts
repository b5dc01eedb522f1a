import { mtof } from "../tone.ts";
import { CUES, type CueName } from "./cues.ts";
import { type InstrumentName, INSTRUMENTS } from "./instruments.ts";
import { IMPULSE_RESPONSE, type LoopName, LOOPS } from "./loops.ts";
import { PatchRenderer } from "./patch.ts";

export interface Samples {
  cues: Record<CueName, AudioBuffer>;
  instruments: Record<InstrumentName, AudioBuffer>;
  loops: Record<LoopName, AudioBuffer>;
  impulseResponse: AudioBuffer;
}

/** One at a time, so that the page goes on drawing in between. */
async function renderEach<Name extends string, Entry>(
  table: Record<Name, Entry>,
  render: (entry: Entry) => Promise<AudioBuffer>,
): Promise<Record<Name, AudioBuffer>> {
  const samples = {} as Record<Name, AudioBuffer>;
  for (const name in table) samples[name] = await render(table[name]);
  return samples;
}

export async function renderSamples(sampleRate: number): Promise<Samples> {
  const renderer = new PatchRenderer(sampleRate);
  return {
    cues: await renderEach(CUES, ({ patch }) => renderer.render(patch)),
    instruments: await renderEach(INSTRUMENTS, ({ patch, root }) => renderer.render(patch(mtof(root)))),
    loops: await renderEach(LOOPS, ({ patch, seconds }) => renderer.render(patch, seconds)),
    impulseResponse: await renderer.render(IMPULSE_RESPONSE),
  };
}
