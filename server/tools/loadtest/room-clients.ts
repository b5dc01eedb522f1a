/** The clients of one temporary room, and what they measure. */
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../host/common/limits.ts";
import { connect, type ConnectedClient, type Reply, type RoomLinks } from "../../protocol/index.ts";
import { UserError } from "../../common/user-error.ts";
import { connectSpectator, type TrafficCounter } from "./spectator.ts";

/** A busy player's pace. */
const ORDER_EVERY_MS = 250;
const PATROL_METERS = 10;
const PATROL = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
const MAX_HORDE_WAIT_MS = 15_000;

export interface RoomMeasurements {
  /** Of accepted commands. */
  replyMs: number[];
  /** Spectators cut off, and calls that were lost or failed for a reason other than the game's rules. */
  failures: number;
  ticks: number;
  /** Summed over those ticks. */
  bodyTicks: number;
  /** By client. */
  frames: number[];
  bytes: number[];
}

const FAILURES = ["disconnected", "internal_error", "storage_failed", "rate_limited"];

export class RoomClients {
  readonly #players: ConnectedClient[] = [];
  readonly #counters: TrafficCounter[] = [];
  #totals: Omit<RoomMeasurements, "frames" | "bytes"> = { replyMs: [], failures: 0, ticks: 0, bodyTicks: 0 };
  #isOver = false;

  constructor(private readonly bodies: number) {}

  /** The first player is the room's owner. */
  async join(links: RoomLinks, players: number, spectators: number): Promise<void> {
    const turnedAway = (): never => {
      throw new UserError(
        `The server turned away client ${this.#counters.length + 1} of a room; see its --max-connections.`,
      );
    };
    for (let index = 0; index < players; index++) {
      const player = await connect(index === 0 ? links.owner : links.player).catch(turnedAway);
      const counted = Object.assign(player, { bodyFrames: 0 });
      player.on("bodies", () => counted.bodyFrames++);
      this.#players.push(player);
      this.#counters.push(counted);
    }
    for (let index = 0; index < spectators; index++) {
      this.#counters.push(
        await connectSpectator(links.spectator, () => this.#totals.failures++).catch(turnedAway),
      );
    }
  }

  /** Play goes on until `leave`. */
  async start(): Promise<void> {
    const [owner] = this.#players;
    if (!owner) return;
    let lastTick = owner.snapshot.run.tick;
    owner.on("snapshot", ({ run }) => {
      this.#totals.ticks += run.tick - lastTick;
      this.#totals.bodyTicks += (run.tick - lastTick) * run.activeEnemies;
      lastTick = run.tick;
    });
    const started = await this.#startDrill(owner);
    if (!started.ok) throw new UserError(`The server would not start a drill. ${started.message}`);
    this.#players.forEach((player, index) => void this.#play(player, index));
  }

  /** Resolves once the horde is on the field, or has had the time to fill it. */
  async waitForHorde(): Promise<void> {
    await Promise.race([
      this.#players[0]?.until(({ run }) => run.queuedEnemies === 0),
      sleep(MAX_HORDE_WAIT_MS, null, { ref: false }),
    ]);
  }

  /** Resolves once the owner has read all that was on its way, which a measurement would count as its own. */
  async catchUp(): Promise<void> {
    await this.#players[0]?.call("room.join");
  }

  /** Returns the function that ends the measurement. */
  measure(): () => RoomMeasurements {
    const since = (field: "bodyFrames" | "receivedBytes"): (() => number[]) => {
      const before = this.#counters.map((counter) => counter[field]);
      return () => this.#counters.map((counter, index) => counter[field] - (before[index] ?? 0));
    };
    const [frames, bytes] = [since("bodyFrames"), since("receivedBytes")];
    this.#totals = { replyMs: [], failures: 0, ticks: 0, bodyTicks: 0 };
    return () => ({ ...structuredClone(this.#totals), frames: frames(), bytes: bytes() });
  }

  leave(): void {
    this.#isOver = true;
    for (const client of this.#counters) client.close();
  }

  async #play(player: ConnectedClient, index: number): Promise<void> {
    await sleep((ORDER_EVERY_MS * index) / this.#players.length);
    for (let step = index; !this.#isOver; step++) {
      const { run, objective, characters } = player.snapshot;
      const [dx = 0, dy = 0] = PATROL[step % PATROL.length] ?? [];
      const { characterId = "", downed } = characters.find(({ unlocked }) => unlocked) ?? {};
      const post = { x: objective.x + dx * PATROL_METERS, y: objective.y + dy * PATROL_METERS };
      if (index === 0 && run.phase === "planning") await this.#startDrill(player);
      else if (downed) await this.#time(player.call("run.set_speed", { speed: 1 }));
      else await this.#time(player.call("character.move_to", { characterId, ...post }));
      await sleep(ORDER_EVERY_MS);
    }
  }

  async #startDrill(owner: ConnectedClient): Promise<Reply> {
    if (owner.snapshot.run.drill) await this.#time(owner.call("wave.abandon_drill"));
    return this.#time(owner.call("wave.start_next", { waveSize: this.bodies, spawnRate: LIMITS.spawnRate }));
  }

  async #time(call: Promise<Reply>): Promise<Reply> {
    const startMs = performance.now();
    const reply = await call;
    if (reply.ok) this.#totals.replyMs.push(performance.now() - startMs);
    else if (FAILURES.includes(reply.reason)) this.#totals.failures++;
    return reply;
  }
}
