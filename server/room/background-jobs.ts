import type { Game, GameOptions } from "../../host/index.ts";
import { type Reply, refusal } from "../protocol/calls.ts";
import { CANCELLED, type Job, type RunningJob, startJob } from "./run-job.ts";
import { RouteTime } from "./route-budget.ts";

const OVERTAKEN = refusal("cancelled", "The village has changed, and a newer rehearsal has begun.");

interface Rehearsal {
  /** Of the game that it is a copy of. */
  hash: string;
  waiting: { caller: object; answer(reply: Reply): void }[];
  running?: RunningJob;
}

/** A room's rehearsals and replay checks. They take turns, so a room never has more than one extra thread. */
export class Sidework {
  readonly routeTime = new RouteTime();
  #rehearsal: Rehearsal | null = null;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: Game,
    private readonly content?: GameOptions["content"],
  ) {}

  /** Callers who ask about the same village share one rehearsal. */
  async rehearse(caller: object): Promise<Reply> {
    const checked = this.game.prepare("wave.rehearse");
    const save = checked.ok ? this.game.call("save.export") : checked;
    if (!save.ok) return save;
    const hash = this.game.hash();
    if (this.#rehearsal?.hash !== hash) {
      this.#end(OVERTAKEN);
      const rehearsal: Rehearsal = (this.#rehearsal = { hash, waiting: [] });
      const maxLiveEnemies = this.game.run().activeEnemyCapacity;
      const job: Job = { kind: "rehearse", save: save.value, options: { ...this.#options, maxLiveEnemies } };
      void this.#inTurn(async () => {
        const reply = rehearsal === this.#rehearsal && (await (rehearsal.running = startJob(job)).reply);
        if (reply && rehearsal === this.#rehearsal) this.#end(reply);
      });
    }
    return new Promise((answer) => this.#rehearsal?.waiting.push({ caller, answer }));
  }

  /** Null unless this caller waits for a rehearsal. */
  progress(caller: object): number | null {
    const rehearsal = this.#rehearsal;
    return rehearsal?.waiting.some((it) => it.caller === caller) ? (rehearsal.running?.share() ?? 0) : null;
  }

  /** The rehearsal stops once nobody waits for it. */
  cancel(caller: object): void {
    const rehearsal = this.#rehearsal;
    if (!rehearsal) return;
    for (const it of rehearsal.waiting) if (it.caller === caller) it.answer(CANCELLED);
    rehearsal.waiting = rehearsal.waiting.filter((it) => it.caller !== caller);
    if (rehearsal.waiting.length === 0) this.#end(CANCELLED);
  }

  /** Answers with the replay as compact text, or with why it does not open. */
  checkReplay(replay: unknown): Promise<Reply> {
    return this.#inTurn(() => startJob({ kind: "check_replay", replay, options: this.#options }).reply);
  }

  get #options(): GameOptions {
    return { engine: this.game.engine, content: this.content };
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#lastTurn.then(work);
    this.#lastTurn = done;
    return done;
  }

  #end(reply: Reply): void {
    this.#rehearsal?.running?.cancel();
    for (const { answer } of this.#rehearsal?.waiting ?? []) answer(reply);
    this.#rehearsal = null;
  }
}
