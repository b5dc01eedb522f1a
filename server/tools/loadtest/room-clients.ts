/** The clients of one temporary room, and what they measure. */
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../host/common/limits.ts";
import { type ConnectedClient, connect, type Reply, type RoomLinks } from "../../protocol/index.ts";
import { UserError } from "../../common/user-error.ts";
import { type Meter, spectate } from "./spectator.ts";

/** A busy player's pace. */
const ORDER_EVERY_MS = 250;
const PATROL_METERS = 10;
const PATROL = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
const MUSTER_MS = 15_000;

export interface Tally {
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

export class Crew {
  readonly #players: ConnectedClient[] = [];
  readonly #meters: Meter[] = [];
  #tally: Omit<Tally, "frames" | "bytes"> = { replyMs: [], failures: 0, ticks: 0, bodyTicks: 0 };
  #isOver = false;

  constructor(private readonly bodies: number) {}

  /** The first player is the room's owner. */
  async join(links: RoomLinks, players: number, spectators: number): Promise<void> {
    const turnedAway = (): never => {
      throw new UserError(
        `The server turned away client ${this.#meters.length + 1} of a room; see its --max-connections.`,
      );
    };
    for (let seat = 0; seat < players; seat++) {
      const player = await connect(seat === 0 ? links.owner : links.player).catch(turnedAway);
      const metered = Object.assign(player, { bodyFrames: 0 });
      player.on("bodies", () => metered.bodyFrames++);
      this.#players.push(player);
      this.#meters.push(metered);
    }
    for (let seat = 0; seat < spectators; seat++) {
      this.#meters.push(await spectate(links.spectator, () => this.#tally.failures++).catch(turnedAway));
    }
  }

  /** Play goes on until `leave`. */
  async start(): Promise<void> {
    const [owner] = this.#players;
    if (!owner) return;
    let lastTick = owner.snapshot.run.tick;
    owner.on("snapshot", ({ run }) => {
      this.#tally.ticks += run.tick - lastTick;
      this.#tally.bodyTicks += (run.tick - lastTick) * run.activeEnemies;
      lastTick = run.tick;
    });
    const started = await this.#startDrill(owner);
    if (!started.ok) throw new UserError(`The server would not start a drill. ${started.message}`);
    this.#players.forEach((player, seat) => void this.#play(player, seat));
  }

  /** Resolves once the horde is on the field, or has had the time to fill it. */
  async muster(): Promise<void> {
    await Promise.race([
      this.#players[0]?.until(({ run }) => run.queuedEnemies === 0),
      sleep(MUSTER_MS, null, { ref: false }),
    ]);
  }

  /** Resolves once the owner has read all that was on its way, which a measurement would count as its own. */
  async catchUp(): Promise<void> {
    await this.#players[0]?.call("room.join");
  }

  /** Returns the function that ends the measurement. */
  measure(): () => Tally {
    const since = (field: "bodyFrames" | "receivedBytes"): (() => number[]) => {
      const before = this.#meters.map((meter) => meter[field]);
      return () => this.#meters.map((meter, seat) => meter[field] - (before[seat] ?? 0));
    };
    const [frames, bytes] = [since("bodyFrames"), since("receivedBytes")];
    this.#tally = { replyMs: [], failures: 0, ticks: 0, bodyTicks: 0 };
    return () => ({ ...structuredClone(this.#tally), frames: frames(), bytes: bytes() });
  }

  leave(): void {
    this.#isOver = true;
    for (const client of this.#meters) client.close();
  }

  async #play(player: ConnectedClient, seat: number): Promise<void> {
    await sleep((ORDER_EVERY_MS * seat) / this.#players.length);
    for (let step = seat; !this.#isOver; step++) {
      const { run, objective, characters } = player.snapshot;
      const [dx = 0, dy = 0] = PATROL[step % PATROL.length] ?? [];
      const { characterId = "", downed } = characters.find(({ unlocked }) => unlocked) ?? {};
      const post = { x: objective.x + dx * PATROL_METERS, y: objective.y + dy * PATROL_METERS };
      if (seat === 0 && run.phase === "planning") await this.#startDrill(player);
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
    if (reply.ok) this.#tally.replyMs.push(performance.now() - startMs);
    else if (FAILURES.includes(reply.reason)) this.#tally.failures++;
    return reply;
  }
}
