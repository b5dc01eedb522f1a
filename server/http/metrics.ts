import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { sum } from "../../host/common/statistics.ts";
import type { Lobby } from "../lobby/lobby.ts";

const REPLY_BUCKETS_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export interface Metrics {
  registry: Registry;
  sentBytes: Counter;
  replySeconds: Histogram;
  refusedConnections: Counter<"status">;
}

/** No label names a room, a person or a key. */
export function createMetrics(lobby: Lobby): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `endgate_${name}`,
    help,
    registers: [registry],
  });
  const total = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      ...named(name, help),
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  const statTotal = (name: "ticks" | "bodies" | "tickThreads"): number =>
    sum(lobby.rooms.map(({ thread }) => thread?.stat(name) ?? 0));

  collectDefaultMetrics({ register: registry });
  total("ticks_total", "Ticks played in all rooms.", () => lobby.counts.pastTicks + statTotal("ticks"));
  total("room_crashes_total", "Room threads that ended in an error.", () => lobby.counts.crashes);
  gauge("bodies", "Goblins on the fields of the open rooms.", () => statTotal("bodies"));
  gauge("tick_threads", "Threads that the open rooms may tick on, each room's own included.", () =>
    statTotal("tickThreads"),
  );
  new Gauge({
    ...named("rooms", "Rooms in memory (open) and only on disk (resting)."),
    labelNames: ["state"],
    collect() {
      const open = lobby.rooms.filter(({ thread }) => thread).length;
      this.set({ state: "open" }, open);
      this.set({ state: "resting" }, lobby.rooms.length - open);
    },
  });
  new Gauge({
    ...named("connections", "Clients on the hub."),
    labelNames: ["role"],
    collect() {
      for (const role of ["owner", "player", "spectator"]) this.set({ role }, 0);
      for (const { role } of lobby.rooms.flatMap(({ clients }) => clients)) this.inc({ role });
    },
  });
  return {
    registry,
    sentBytes: new Counter(named("sent_bytes_total", "Bytes of messages sent to clients.")),
    replySeconds: new Histogram({
      ...named("reply_seconds", "From handing a message to its room until the answer is back."),
      buckets: REPLY_BUCKETS_SECONDS,
    }),
    refusedConnections: new Counter({
      ...named("refused_connections_total", "Sockets that were turned away."),
      labelNames: ["status"],
    }),
  };
}
