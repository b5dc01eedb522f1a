import type { Timeline, TimelineWave } from "../../server/protocol/index.ts";
import { clamp } from "../common/geometry.ts";
import { command, connection } from "./connection.svelte.ts";

export const SKIP_TICKS = 100;
/** This far into a wave, "previous" means its own start. */
const SETTLED_TICKS = 30;

/** The opened replay, and the ways of moving through it. */
class ReplayPlayer {
  timeline = $state.raw<Timeline | null>(null);

  /** Where the replay is, or is seeking to. */
  get tick(): number {
    const { tick, playback } = connection.game.run;
    return playback?.seekingTick ?? tick;
  }

  waveAt(tick: number): TimelineWave | undefined {
    return this.timeline?.waves.findLast(({ fromTick }) => fromTick <= tick);
  }

  /** Also goes where the address says, once. */
  async load(): Promise<void> {
    const reply = await connection.hub.call("replay.timeline");
    if (!reply.ok) return;
    this.timeline = reply.value;
    const tick = startTickIn(reply.value.waves, new URLSearchParams(location.hash.slice(1)));
    history.replaceState(null, "", location.pathname + location.search);
    if (tick !== undefined) await this.seek(tick);
  }

  async seek(tick: number): Promise<void> {
    if (!this.timeline) return;
    await connection.send(
      command("replay.seek", { tick: clamp(tick, 0, this.timeline.ticks), gradual: true }),
    );
  }

  skip(ticks: number): void {
    void this.seek(this.tick + ticks);
  }

  previousWave = (): void => void this.seek(this.waveAt(this.tick - SETTLED_TICKS)?.fromTick ?? 0);

  nextWave = (): void => void this.seek(this.waveAt(this.tick)?.toTick ?? 0);
}

function startTickIn(waves: TimelineWave[], address: URLSearchParams): number | undefined {
  const [wave = NaN, ticksIn = NaN] = ["wave", "lastFightTick"].map((name) =>
    parseInt(address.get(name) ?? ""),
  );
  const fought = waves.findLast(({ outcome }) => outcome === "cleared" || outcome === "failed");
  if (fought && ticksIn >= 0) return Math.min(fought.fightTick + ticksIn, fought.toTick - 1);
  return waves.find((it) => it.wave === wave)?.fromTick;
}

export const replayPlayer = new ReplayPlayer();
