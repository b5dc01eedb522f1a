import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entryAt } from "../../content/lookup.ts";
import { maximum, sum } from "../../host/common/statistics.ts";
import { formatCount, type TableRow } from "../../host/tools/format.ts";
import { CENTER } from "../../host/tools/siege/terrain.ts";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { connect } from "../../server/protocol/index.ts";
import { onOrigin } from "../../server/protocol/links.ts";
import { HEARTBEAT_MS } from "../../server/room/heartbeat.ts";
import { serve } from "../../test/server/serve.ts";
import { durableContent, wallAndTowerCommands } from "../combat-scene.ts";
import type { Suite } from "../results.ts";
import { createTempFolder } from "../temp-folder.ts";
import { type Arrival, peakBytesInWindow, startCountingProxy } from "./counting-proxy.ts";
import { viewOf, VIEWS } from "./views.ts";

const HORDES = [10_000, 100_000, 300_000, 1_000_000];
const WINDOW_MS = 10_000;
/** Long enough to hold several of the snapshots that a room takes. */
const REAL_TIME_MS = 20_000;
const ALLOWED_BYTES = 10e6;
/** After a pause, what was held back for a client's byte limit has this long to arrive. */
const SETTLE_MS = 1500;
/** Long enough for the server's pings, and anything else on a slow timer, to show. */
const IDLE_MS = WINDOW_MS;
const PAN_EVERY_MS = 100;
/** Every client asks for all that the page does. */
const AS_THE_PAGE = { statuses: true, deaths: true };

interface Client {
  name: string;
  hub: Awaited<ReturnType<typeof connect>>;
  arrivals: Arrival[];
}

/** Some time at one speed. */
interface Stretch {
  row: TableRow;
  speedReached: number;
  aliveAtEnd: number;
}

interface Traffic {
  rows: TableRow[];
  /** At speed 1, with the whole horde on the field. */
  realTime: Stretch;
  /** Of any client, in any window after it joined. */
  mostBytes: number;
  /** To all clients while paused: in messages, and on the wire, where WebSocket pings count too. */
  idle: { messageBytes: number; wireBytes: number };
}

/** One drill on a fresh server, at top speed until the whole horde is fighting, then in real time, then paused. */
async function watchDrill(bodies: number, contentFolder: string): Promise<Traffic> {
  const server = await serve("--content", contentFolder, "--max-live-enemies", String(bodies));
  const addClient = async (name: string, view = viewOf(240)): Promise<Client> => {
    const { url, arrivals } = await startCountingProxy(server.port);
    const hub = await connect(onOrigin(server.url, url));
    arrivals.length = 0;
    hub.setView({ ...view, ...AS_THE_PAGE });
    return { name, hub, arrivals };
  };
  const panning = await addClient("panning");
  const clients = [
    ...(await Promise.all(Object.entries(VIEWS).map((entry) => addClient(...entry)))),
    panning,
  ];
  const { hub } = panning;
  const pan = setInterval(() => {
    const angle = performance.now() / 1000;
    const center = { x: CENTER.x + 200 * Math.cos(angle), y: CENTER.y + 200 * Math.sin(angle) };
    hub.setView({ ...viewOf(240, center), ...AS_THE_PAGE });
  }, PAN_EVERY_MS);

  async function atSpeed(speed: 1 | 16, until?: Promise<unknown>): Promise<Stretch> {
    await mustCall(hub, "run.set_speed", { speed });
    const [startMs, startTick] = [performance.now(), hub.snapshot.run.tick];
    await Promise.all([sleep(WINDOW_MS), until]);
    const { phase, tick, activeEnemies } = hub.snapshot.run;
    assert.equal(phase, "combat", "The wave ended while it was being watched.");
    const rates = clients.map(({ name, arrivals, hub }) => {
      assert.ok(hub.status === "open" && hub.bodies && hub.bodies.tick > startTick, `${name} got no bodies.`);
      const most = peakBytesInWindow(
        arrivals.filter(({ atMs }) => atMs >= startMs),
        WINDOW_MS,
      );
      return [name, (most / WINDOW_MS).toFixed(0)];
    });
    const speedReached = (HEARTBEAT_MS * (tick - startTick)) / (performance.now() - startMs);
    const row = {
      horde: formatCount(bodies),
      speed: String(speed),
      reached: speedReached.toFixed(2),
      "alive at the end": formatCount(activeEnemies),
      ...Object.fromEntries(rates),
    };
    return { row, speedReached, aliveAtEnd: activeEnemies };
  }

  try {
    for (const [method, params] of wallAndTowerCommands()) await mustCall(hub, method, params as never);
    // The queue replaces the dead for as long as a drill may be.
    await mustCall(hub, "wave.start_next", { waveSize: Math.min(2 * bodies, 1_000_000), spawnRate: 512 });
    const fighting = hub.until(({ run }) => {
      const hasEntered = run.queuedEnemies === 0 || run.activeEnemies > 0.99 * bodies;
      return run.phase !== "combat" || (hasEntered && run.killedEnemies > 100);
    });
    const entering = await atSpeed(16, fighting);
    const realTime = await atSpeed(1, sleep(REAL_TIME_MS));

    clearInterval(pan);
    await mustCall(hub, "run.set_speed", { speed: 0 });
    await sleep(SETTLE_MS);
    const received = (): number => sum(clients.map(({ hub }) => hub.receivedBytes));
    const [idleMs, receivedBefore] = [performance.now(), received()];
    await sleep(IDLE_MS);
    const whileIdle = clients.flatMap(({ arrivals }) => arrivals.filter(({ atMs }) => atMs >= idleMs));
    return {
      rows: [entering.row, realTime.row],
      realTime,
      mostBytes: maximum(clients.map(({ arrivals }) => peakBytesInWindow(arrivals, WINDOW_MS))),
      idle: {
        messageBytes: received() - receivedBefore,
        wireBytes: sum(whileIdle.map(({ bytes }) => bytes)),
      },
    };
  } finally {
    clearInterval(pan);
    for (const client of clients) client.hub.close();
    await server.stop();
  }
}

export const suite: Suite = async () => {
  const folder = createTempFolder();
  const drills: Traffic[] = [];
  for (const [name, file] of Object.entries(durableContent()))
    await writeFile(join(folder, name), JSON.stringify(file));
  for (const size of HORDES) drills.push(await watchDrill(size, folder));
  const { speedReached, aliveAtEnd } = entryAt(drills, drills.length - 1).realTime;
  return {
    targets: [
      {
        measure: "speed reached / real time, a served wave of 1,000,000 with four clients",
        ratio: speedReached,
        atLeast: 0.95,
        from: `${REAL_TIME_MS / 1000} s once all have entered; ${formatCount(aliveAtEnd)} alive at the end`,
      },
      {
        measure: "traffic to a client in its busiest 10 s / 1 MB a second",
        ratio: maximum(drills.map(({ mostBytes }) => mostBytes)) / ALLOWED_BYTES,
        atMost: 1,
        from: "the worst horde, view and speed",
      },
      {
        measure: "bytes of messages while paused and idle",
        ratio: sum(drills.map(({ idle }) => idle.messageBytes)),
        atMost: 0,
        from: `four clients for ${IDLE_MS / 1000} s; with WebSocket pings, ${maximum(drills.map(({ idle }) => idle.wireBytes))} B in all`,
      },
    ],
    tables: { "Kilobytes a second to each view, in its busiest 10 s": drills.flatMap(({ rows }) => rows) },
  };
};
