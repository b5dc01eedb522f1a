import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../../../host/common/statistics.ts";
import { connect } from "../../protocol/index.ts";
import { onOrigin } from "../../protocol/links.ts";
import { HEARTBEAT_MS } from "../../room/heartbeat.ts";
import { UserError } from "../../common/user-error.ts";
import { Crew, type Tally } from "./room-clients.ts";

export interface Load {
  /** Players, shared out over the rooms. */
  clients: number;
  /** Likewise. */
  spectators: number;
  rooms: number;
  /** Of the drill in each room. */
  bodies: number;
  seconds: number;
}

export interface LoadReport extends Load {
  commands: number;
  failures: number;
  /** Null if no command was answered. */
  replyMs: { p50: number; p99: number; max: number } | null;
  /** Game time over real time, by room. */
  realTimeShare: { mean: number; min: number };
  /** In one room, averaged over its ticks. */
  liveBodies: number;
  /** Body frames, by client. */
  framesPerSecond: { mean: number; min: number };
  bytesPerSecond: { client: number; total: number };
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const spread = (values: number[]): { mean: number; min: number } => ({
  mean: rounded(sum(values) / values.length),
  min: rounded(Math.min(...values)),
});

/** `url` is the server owner's link. Nothing is played in the room that it names. */
export async function loadtest(
  url: string,
  load: Load,
  onProgress: (share: number) => void,
): Promise<LoadReport> {
  const lobby = await connect(url).catch((error) => {
    throw new UserError(error.message);
  });
  const crews = new Map<string, Crew>();
  try {
    for (let index = 0; index < load.rooms; index++) {
      const made = await lobby.call("rooms.create", { name: `Load test ${index + 1}`, temporary: true });
      if (!made.ok) throw new UserError(`Cannot make a temporary room. ${made.message}`);
      const { roomId, links } = made.value;
      // The server's own links name its public address, which may not be the one under test.
      const here = (link: string): string => onOrigin(link, url);
      const shareOf = (count: number): number => Math.ceil((count - index) / load.rooms);
      const crew = new Crew(load.bodies);
      crews.set(roomId, crew);
      const local = {
        owner: here(links.owner),
        player: here(links.player),
        spectator: here(links.spectator),
      };
      await crew.join(local, shareOf(load.clients), shareOf(load.spectators));
      // Rooms begin one after another, as real ones do, so their drills do not all end in the same heartbeat.
      await crew.start();
    }
    await Promise.all([...crews.values()].map((crew) => crew.muster()));
    await Promise.all([...crews.values()].map((crew) => crew.catchUp()));

    const [startMs, stops] = [performance.now(), [...crews.values()].map((crew) => crew.measure())];
    for (let second = 0; second < load.seconds; second++) {
      onProgress(second / load.seconds);
      await sleep(startMs + (second + 1) * 1000 - performance.now());
    }
    return summarise(
      load,
      stops.map((stop) => stop()),
      (performance.now() - startMs) / 1000,
    );
  } finally {
    for (const crew of crews.values()) crew.leave();
    for (const roomId of crews.keys()) await lobby.call("rooms.delete", { roomId });
    lobby.close();
  }
}

function summarise(load: Load, tallies: Tally[], seconds: number): LoadReport {
  const replies = tallies.flatMap(({ replyMs }) => replyMs).sort((left, right) => left - right);
  const quantile = (share: number): number => rounded(replies[Math.ceil(share * replies.length) - 1] ?? NaN);
  const bytes = tallies.flatMap(({ bytes }) => bytes);
  const ticks = tallies.map(({ ticks }) => ticks);
  return {
    ...load,
    commands: replies.length,
    failures: sum(tallies.map(({ failures }) => failures)),
    replyMs: replies.length > 0 ? { p50: quantile(0.5), p99: quantile(0.99), max: quantile(1) } : null,
    realTimeShare: spread(ticks.map((count) => (count * HEARTBEAT_MS) / 1000 / seconds)),
    liveBodies: Math.round(sum(tallies.map(({ bodyTicks }) => bodyTicks)) / Math.max(1, sum(ticks))),
    framesPerSecond: spread(tallies.flatMap(({ frames }) => frames.map((count) => count / seconds))),
    bytesPerSecond: {
      client: Math.round(sum(bytes) / bytes.length / seconds),
      total: Math.round(sum(bytes) / seconds),
    },
  };
}
