import { setTimeout as sleep } from "node:timers/promises";
import { mean, type Percentiles, percentiles, sum } from "../../../host/common/statistics.ts";
import { TICKS_PER_SECOND } from "../../../host/engine/index.ts";
import { UserError } from "../../common/user-error.ts";
import { connect } from "../../protocol/index.ts";
import { onOrigin } from "../../protocol/links.ts";
import { RoomClients, type RoomMeasurements } from "./room-clients.ts";

export interface LoadTestOptions {
  /** Players, shared out over the rooms. */
  clients: number;
  /** Likewise. */
  spectators: number;
  rooms: number;
  /** Of the drill in each room. */
  bodies: number;
  seconds: number;
}

export interface LoadTestReport extends LoadTestOptions {
  commands: number;
  failures: number;
  /** Null if no command was answered. */
  replyMs: Percentiles | null;
  /** Game time over real time, by room. */
  realTimeShare: { mean: number; min: number };
  /** In one room, averaged over its ticks. */
  liveBodies: number;
  /** Body frames, by client. */
  framesPerSecond: { mean: number; min: number };
  bytesPerSecond: { client: number; total: number };
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const meanAndMin = (values: number[]): { mean: number; min: number } => ({
  mean: rounded(mean(values)),
  min: rounded(Math.min(...values)),
});

/** `url` is the server owner's link. Nothing is played in the room that it names. */
export async function runLoadTest(
  url: string,
  load: LoadTestOptions,
  onProgress: (share: number) => void,
): Promise<LoadTestReport> {
  const lobby = await connect(url).catch((error) => {
    throw new UserError(error.message);
  });
  const rooms = new Map<string, RoomClients>();
  try {
    for (let index = 0; index < load.rooms; index++) {
      const made = await lobby.call("rooms.create", { name: `Load test ${index + 1}`, temporary: true });
      if (!made.ok) throw new UserError(`Cannot make a temporary room. ${made.message}`);
      const { owner, player, spectator } = made.value.links;
      // The server's own links name its public address, which may not be the one under test.
      const here = (link: string): string => onOrigin(link, url);
      const shareOf = (count: number): number => Math.ceil((count - index) / load.rooms);
      const room = new RoomClients(load.bodies);
      rooms.set(made.value.roomId, room);
      const local = { owner: here(owner), player: here(player), spectator: here(spectator) };
      await room.join(local, shareOf(load.clients), shareOf(load.spectators));
      // Rooms begin one after another, as real ones do, so their drills do not all end in the same heartbeat.
      await room.start();
    }
    await Promise.all([...rooms.values()].map((room) => room.waitForHorde()));
    await Promise.all([...rooms.values()].map((room) => room.catchUp()));

    const [startMs, stops] = [performance.now(), [...rooms.values()].map((room) => room.measure())];
    for (let second = 0; second < load.seconds; second++) {
      onProgress(second / load.seconds);
      await sleep(startMs + (second + 1) * 1000 - performance.now());
    }
    const measurements = stops.map((stop) => stop());
    return summarize(load, measurements, (performance.now() - startMs) / 1000);
  } finally {
    for (const room of rooms.values()) room.leave();
    for (const roomId of rooms.keys()) await lobby.call("rooms.delete", { roomId });
    lobby.close();
  }
}

function summarize(load: LoadTestOptions, measurements: RoomMeasurements[], seconds: number): LoadTestReport {
  const replies = measurements.flatMap(({ replyMs }) => replyMs);
  const bytes = measurements.flatMap(({ bytes }) => bytes);
  const ticks = measurements.map(({ ticks }) => ticks);
  return {
    ...load,
    commands: replies.length,
    failures: sum(measurements.map(({ failures }) => failures)),
    replyMs: replies.length > 0 ? percentiles(replies, rounded) : null,
    realTimeShare: meanAndMin(ticks.map((count) => count / TICKS_PER_SECOND / seconds)),
    liveBodies: Math.round(sum(measurements.map(({ bodyTicks }) => bodyTicks)) / Math.max(1, sum(ticks))),
    framesPerSecond: meanAndMin(measurements.flatMap(({ frames }) => frames.map((count) => count / seconds))),
    bytesPerSecond: {
      client: Math.round(mean(bytes) / seconds),
      total: Math.round(sum(bytes) / seconds),
    },
  };
}
