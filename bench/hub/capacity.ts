// Starts a server of its own and puts one of the hosting page's loads on it.
// Usage: capacity.ts audience|rooms|neighbour|stalled [SECONDS]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { median } from "../../host/common/statistics.ts";
import { connect, hubAddress } from "../../server/protocol/index.ts";
import { ENDGATE, metric, serve, type TestServer } from "../../test/server/serve.ts";

const SECONDS = Number(process.argv[3] ?? 30);
const STALLED_CLIENTS = 20;

const loadtest = (options: string) => async (server: TestServer) => {
  const args = ["loadtest", "--url", server.url, "--seconds", String(SECONDS), ...options.split(" ")];
  const cpuSeconds: number[] = [];
  const sample = async (): Promise<number> =>
    cpuSeconds.push(await metric(server, "process_cpu_seconds_total"));
  const sampling = setInterval(sample, 1000);
  [process.exitCode] = await once(spawn(process.execPath, [ENDGATE, ...args], { stdio: "inherit" }), "exit");
  clearInterval(sampling);
  const rates = cpuSeconds.slice(1).map((total, index) => total - (cpuSeconds[index] ?? 0));
  console.log(`Server     ${median(rates.slice(-SECONDS)).toFixed(2)} of a core, in the median second`);
};

/** Memory through a 100,000-body drill, beside what one client that does read has been sent. */
async function stalled(server: TestServer): Promise<void> {
  const reader = await connect(server.url);
  const sockets = Array.from({ length: STALLED_CLIENTS }, () => new WebSocket(...hubAddress(server.url)));
  await Promise.all(sockets.map((socket) => once(socket, "open").then(() => socket.pause())));
  await reader.call("wave.start_next", { waveSize: 100_000, spawnRate: 512 });
  for (let second = 5; second <= SECONDS; second += 5) {
    await sleep(5000);
    const [resident, read] = [await metric(server, "process_resident_memory_bytes"), reader.receivedBytes];
    const owed = ((read * STALLED_CLIENTS) / 1e6).toFixed(0);
    console.log(
      `${second} s: ${reader.snapshot.run.activeEnemies} bodies, ${(resident / 1e6).toFixed(0)} MB resident; queues would hold ${owed} MB`,
    );
  }
  for (const socket of sockets) socket.terminate();
  reader.close();
}

/** One small room, while the default one takes all the processor that it can get. */
async function neighbour(server: TestServer): Promise<void> {
  const hog = await connect(server.url);
  await hog.call("wave.start_next", { waveSize: 1_000_000, spawnRate: 512 });
  await hog.call("run.set_speed", { speed: 16 });
  hog.on("snapshot", ({ run }) => run.phase === "planning" && void hog.call("wave.start_next"));
  await loadtest("--clients 1")(server);
  hog.close();
}

const LOADS: Record<string, (server: TestServer) => Promise<void>> = {
  audience: loadtest("--clients 1 --spectators 100 --bodies 10000"),
  rooms: loadtest("--rooms 20 --bodies 1000"),
  neighbour,
  stalled,
};

const load = LOADS[process.argv[2] ?? ""];
if (!load) throw new Error(`Name one of ${Object.keys(LOADS).join(", ")}.`);
console.log(
  `Machine    ${cpus().length} cores, ${process.arch}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)} before`,
);
const server = await serve();
await load(server).finally(() => server.stop());
