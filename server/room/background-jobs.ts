import type { Game, GameOptions } from "../../host/index.ts";
import { tooLittleMemory } from "../common/limits.ts";
import { log } from "../common/log.ts";
import { INTERNAL_ERROR, type Reply, refusal } from "../protocol/calls.ts";
import type { Job } from "./job-worker.ts";
import type { RoomMemory } from "./room-memory.ts";
import type { ClientId } from "./worker-messages.ts";

const CANCELLED = refusal("cancelled", "The rehearsal was called off.");
const SUPERSEDED = refusal("cancelled", "The village has changed, and a newer rehearsal has begun.");
const NO_MEMORY = refusal("limit_exceeded", tooLittleMemory("that"));

interface LongQuery {
  /** The game's hash, and what is asked of it. */
  key: string;
  waiting: { client: ClientId; answer(reply: Reply): void }[];
  progress: Float64Array;
  abort: AbortController;
}

/** The pool lasts for one job, so an idle room keeps no thread, and most rooms never load Piscina. */
async function runInThread(job: Job, signal?: AbortSignal): Promise<Reply> {
  const { Piscina } = await import("piscina");
  const filename = new URL("./job-worker.js", import.meta.url).href;
  const pool = new Piscina<Job, Reply>({ filename, minThreads: 0, maxThreads: 1 });
  try {
    // A thread that fails before it has taken the job is the pool's error, not the job's.
    return await new Promise((resolve, reject) => {
      pool.on("error", reject).run(job, { signal }).then(resolve, reject);
    });
  } finally {
    await pool.destroy();
  }
}

/** A room's long queries and replay checks. They run one by one, so a room never has more than one extra thread. */
export class BackgroundJobs {
  #query: LongQuery | null = null;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: Game,
    private readonly memory: RoomMemory,
    private readonly content?: GameOptions["content"],
  ) {}

  /** Answers on a copy of the game. Clients who ask the same share the work, and a different query ends it. */
  query(client: ClientId, method: string, params: unknown): Reply | Promise<Reply> {
    const save = this.game.call("save.export");
    if (!save.ok) return save;
    const key = JSON.stringify([this.game.hash(), method, params ?? {}]);
    if (this.#query?.key !== key) {
      this.#endQuery(SUPERSEDED);
      const progress = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
      const { abort } = (this.#query = { key, waiting: [], progress, abort: new AbortController() });
      const options = { ...this.#options, maxLiveEnemies: this.game.run().activeEnemyCapacity };
      const job: Job = { kind: "query", save: save.value, method, params, progress, options };
      void this.#enqueue(job, abort.signal).then((reply) => abort.signal.aborted || this.#endQuery(reply));
    }
    return new Promise((answer) => this.#query?.waiting.push({ client, answer }));
  }

  /** Null unless this client waits for a query. */
  progress(client: ClientId): number | null {
    return this.#query?.waiting.some((it) => it.client === client) ? (this.#query.progress[0] ?? 0) : null;
  }

  /** The work stops once nobody waits for it. */
  cancel(client: ClientId): void {
    const query = this.#query;
    if (!query) return;
    for (const it of query.waiting) if (it.client === client) it.answer(CANCELLED);
    query.waiting = query.waiting.filter((it) => it.client !== client);
    if (query.waiting.length === 0) this.#endQuery(CANCELLED);
  }

  /** Answers with the replay as compact text, or with why it does not open. */
  checkReplay(replay: unknown): Promise<Reply<string>> {
    return this.#enqueue({ kind: "check_replay", replay, options: this.#options }) as Promise<Reply<string>>;
  }

  get #options(): GameOptions {
    return { engine: this.game.engine, content: this.content };
  }

  /** Never rejects. Piscina's own queue will not do: it stalls when the only thread's job is aborted. */
  #enqueue(job: Job, signal?: AbortSignal): Promise<Reply> {
    return (this.#lastJob = this.#lastJob
      .then(() => this.#run(job, signal))
      .catch((error) => {
        if (signal?.aborted) return CANCELLED;
        log.error({ err: error, kind: job.kind }, "A job failed");
        return INTERNAL_ERROR;
      }));
  }

  async #run(job: Job, signal?: AbortSignal): Promise<Reply> {
    const release = this.memory.reserveJob(job.kind === "query" ? this.game.nextWaveSize() : 0);
    return release ? runInThread(job, signal).finally(release) : NO_MEMORY;
  }

  #endQuery(reply: Reply): void {
    this.#query?.abort.abort();
    for (const { answer } of this.#query?.waiting ?? []) answer(reply);
    this.#query = null;
  }
}
