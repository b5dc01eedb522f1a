// The entry of the sound's own bundle, which is loaded only once there is something to hear.
import type { DensityFrame, Snapshot } from "../../server/protocol/index.ts";
import type { Viewport } from "../common/viewport.ts";
import { cuesBetween } from "./cue-triggers.ts";
import { Mixer, type Volumes } from "./mixer.ts";
import { soundscapeOf } from "./soundscape.ts";
import { renderSamples } from "./synthesis/samples.ts";
import { Context, setContext } from "./tone.ts";

/** The music is scheduled so far ahead, and outlasts a frame that takes this long. */
const LOOK_AHEAD_SECONDS = 0.25;

/** The mixer on the speakers. While it is suspended it does no work. */
export class LiveAudio {
  private isWanted = true;

  private constructor(
    private readonly context: Context,
    private readonly mixer: Mixer,
  ) {}

  static async open(): Promise<LiveAudio> {
    const context = new Context({
      clockSource: "timeout",
      latencyHint: "balanced",
      lookAhead: LOOK_AHEAD_SECONDS,
    });
    setContext(context);
    try {
      return new LiveAudio(context, new Mixer(await renderSamples(context.sampleRate)));
    } catch (error) {
      context.dispose();
      throw error;
    }
  }

  /** Null suspends it. */
  setVolumes(volumes: Volumes | null): void {
    this.isWanted = volumes !== null;
    if (volumes) this.mixer.setVolumes(volumes);
    else void (this.context.rawContext as AudioContext).suspend();
    this.resume();
  }

  /** Safari grants this only during a gesture, and suspends the sound again for a phone call. */
  resume(): void {
    if (this.isWanted) void this.context.resume();
  }

  follow(game: Snapshot, density: DensityFrame | null, view: Viewport): void {
    if (this.isRunning) this.mixer.follow(soundscapeOf(game, density, view));
  }

  playCues(before: Snapshot, now: Snapshot, view: Viewport): void {
    if (this.isRunning) for (const trigger of cuesBetween(before, now, view)) this.mixer.play(trigger);
  }

  /** Lets the player hear how loud the effects now are. */
  previewEffects(): void {
    if (this.isRunning) this.mixer.play({ cue: "build", pan: 0, gain: 1 });
  }

  /** What is played while the clock stands still would all sound when it starts. */
  private get isRunning(): boolean {
    return this.context.state === "running";
  }
}
