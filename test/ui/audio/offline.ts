import { join } from "node:path";
import { build } from "esbuild";
import type { Volumes } from "../../../ui/audio/mixer.ts";
import type { Moment } from "./recording.ts";

export const SAMPLE_RATE = 44_100;
export const FULL_VOLUME: Volumes = { music: 1, effects: 1 };

/** Levels are in decibels below full scale. */
export class Sound {
  constructor(readonly channels: Float32Array[]) {}

  get peak(): number {
    const peaks = this.channels.map((it) => it.reduce((most, value) => Math.max(most, Math.abs(value)), 0));
    return 20 * Math.log10(Math.max(...peaks));
  }

  /** Root mean square. */
  get level(): number {
    const energy = this.channels.reduce((sum, it) => it.reduce((sum, value) => sum + value * value, sum), 0);
    return 10 * Math.log10(energy / (this.channels.length * this.channels[0].length));
  }

  /** How much louder the right is than the left. */
  get balance(): number {
    const [left, right] = this.channels.map((channel) => new Sound([channel]).level);
    return right - left;
  }

  slice(fromSeconds: number, toSeconds = Infinity): Sound {
    return new Sound(
      this.channels.map((it) => it.subarray(fromSeconds * SAMPLE_RATE, toSeconds * SAMPLE_RATE)),
    );
  }

  /** The level of its quietest stretch of this length. */
  quietest(seconds: number): number {
    const stretches = Math.floor(this.channels[0].length / SAMPLE_RATE / seconds);
    return Math.min(
      ...Array.from({ length: stretches }, (_, at) => this.slice(at * seconds, (at + 1) * seconds).level),
    );
  }
}

/** Playwright's or Puppeteer's. */
interface Page {
  addScriptTag(script: { content: string }): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
}

/** Loads the game's mixer into a blank page, and returns the function that renders a recording with it. */
export async function offlineRenderer(page: Page) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "offline.page.ts")],
    bundle: true,
    globalName: "offline",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  return async (moments: Moment[], seconds: number, volumes = FULL_VOLUME): Promise<Sound> => {
    const call = `offline.render(...${JSON.stringify([moments, seconds, volumes, SAMPLE_RATE])})`;
    const channels = (await page.evaluate(call)) as string[];
    return new Sound(
      channels.map((it) => new Float32Array(new Uint8Array(Buffer.from(it, "base64")).buffer)),
    );
  };
}
