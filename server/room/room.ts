import { TokenBucket } from "../common/token-bucket.ts";
import {
  CALL_BURST,
  CALLS_PER_SECOND,
  MAX_BATCH_ANSWER_CHARACTERS,
  MAX_GUEST_BATCH_ANSWER_CHARACTERS,
} from "../common/limits.ts";
import type { Reply } from "../protocol/calls.ts";
import { getOrCreate } from "../common/get-or-create.ts";
import { BroadcastCache } from "../stream/broadcast-cache.ts";
import { type StreamMessage, ClientStream } from "../stream/client-stream.ts";
import { Sidework } from "./background-jobs.ts";
import { answerCall, type Caller, type Steward, type Turn } from "./dispatch.ts";
import type { Presence } from "./presence.ts";
import { SpectatorQueue } from "./spectator-queue.ts";
import type { HeartbeatTarget } from "./heartbeat.ts";
import { answerRpcMessage, type CallHandler } from "./json-rpc.ts";
import type { ClientId, ClientEvent, Permissions, MessageToClients } from "./worker-messages.ts";

/** Clients that a heartbeat has no time left for go first in the next. */
const PUBLISH_BUDGET_MS = 20;

export interface MainThread {
  post(mail: MessageToClients): void;
  askLobby(client: ClientId, method: string, params: unknown): Promise<Reply>;
}

/** A game and the clients around it. It knows no socket or thread: mail comes in and mail goes out. */
export class Room implements HeartbeatTarget {
  ticks = 0;
  readonly #scene: BroadcastCache;
  readonly #callers = new Map<ClientId, Caller>();
  readonly #gallery = new SpectatorQueue();
  readonly #awaitingSeek: (() => void)[] = [];
  #outbox = new Map<StreamMessage, ClientId[]>();

  constructor(
    private readonly steward: Steward,
    private readonly company: Presence,
    private readonly hub: MainThread,
    private readonly sidework = new Sidework(steward.game),
  ) {
    this.#scene = new BroadcastCache(steward.game);
  }

  /** Time stands still in an empty room. */
  get speed(): number {
    return this.#callers.size > 0 ? this.steward.game.speed : 0;
  }

  tick(): void {
    this.steward.tick();
    this.ticks++;
    this.#scene.invalidate();
  }

  publish(nowMs: number, achievedSpeed: number | null): void {
    const startMs = performance.now();
    for (const [client, caller] of [...this.#callers]) {
      caller.viewer.update(nowMs, achievedSpeed);
      this.#callers.delete(client);
      this.#callers.set(client, caller);
      if (performance.now() - startMs > PUBLISH_BUDGET_MS) break;
    }
    this.#flush();
    this.#gallery.serve();
    if (this.#awaitingSeek.length > 0 && !this.steward.game.run().playback?.seekingTick)
      for (const resolve of this.#awaitingSeek.splice(0)) resolve();
  }

  receive(mail: ClientEvent): void {
    const { client } = mail;
    if (mail.type === "join") return this.#seat(client, mail.pass);
    const caller = this.#callers.get(client);
    if (!caller) return;
    if (mail.type === "leave") this.#seeOff(client, caller);
    else if (mail.type === "behind") caller.viewer.setBehind(mail.isBehind);
    else if (mail.type === "away") this.#setAway(caller, mail.isAway);
    else if (caller.pass.role !== "spectator") this.#answer(client, caller, mail.text);
    else this.#gallery.add(() => this.#callers.has(client) && this.#answer(client, caller, mail.text));
  }

  #seat(client: ClientId, pass: Permissions): void {
    const send = (message: StreamMessage): void =>
      void getOrCreate(this.#outbox, message, () => []).push(client);
    this.#callers.set(client, {
      pass,
      person: this.company.add({ id: client, role: pass.role }),
      viewer: new ClientStream(this.#scene, send),
      calls: new TokenBucket(CALLS_PER_SECOND, CALL_BURST),
      awayAtSpeed: null,
      waitsFor: null,
    });
  }

  #seeOff(client: ClientId, caller: Caller): void {
    this.#setAway(caller, true);
    this.sidework.cancel(caller);
    this.#callers.delete(client);
  }

  /**
   * Whoever has left or fallen silent is off the list, and a wave pauses with its last player. Both are undone if
   * that player is heard again.
   */
  #setAway(caller: Caller, isAway: boolean): void {
    if (isAway) this.company.remove(caller.person.id);
    else caller.person = this.company.add(caller.person, caller.person.name);
    const { game } = this.steward;
    const attends = (it: Caller): boolean => it.pass.role !== "spectator" && it.awayAtSpeed === null;
    const speed = isAway ? 0 : (caller.awayAtSpeed ?? 0);
    const wasAttended = [...this.#callers.values()].some(attends);
    caller.awayAtSpeed = isAway ? game.run().speed : null;
    if (wasAttended === [...this.#callers.values()].some(attends) || game.run().phase !== "combat") return;
    const change = game.prepare("run.set_speed", { speed });
    if (change.ok) this.steward.commit(change, "run.set_speed", { speed });
    this.#scene.invalidate();
  }

  /**
   * A command's effect reaches its caller before its answer does. But no `LiveChanged` may come ahead of the
   * `state.live` answer that it builds on, so after a batch with both, the effect waits for the heartbeat.
   */
  #answer(client: ClientId, caller: Caller, request: string): void {
    if (caller.waitsFor) return void caller.waitsFor.then(() => this.#answer(client, caller, request));
    let seeks = false;
    const turn: Turn = {
      caller,
      steward: this.steward,
      company: this.company,
      scene: this.#scene,
      sidework: this.sidework,
      askLobby: (method, params) => this.#askLobby(client, method, params),
      seekEnded: () => {
        seeks = true;
        return new Promise((resolve) => this.#awaitingSeek.push(resolve));
      },
      gaveCommand: false,
      tookSnapshot: false,
    };
    const handle: CallHandler = (method, params, inBatch) => {
      const reply = answerCall(turn, method, params, inBatch);
      this.#flush();
      return reply;
    };
    const most =
      caller.pass.role === "owner" ? MAX_BATCH_ANSWER_CHARACTERS : MAX_GUEST_BATCH_ANSWER_CHARACTERS;
    const answer = answerRpcMessage(request, handle, most);
    const send = (text: string | null): void => {
      if (turn.gaveCommand && !turn.tookSnapshot && text) caller.viewer.syncSnapshot();
      this.#flush();
      this.hub.post({ type: "answer", client, text });
    };
    if (!(answer instanceof Promise)) return send(answer);
    const sent = answer.then(send);
    if (seeks) caller.waitsFor = sent.then(() => void (caller.waitsFor = null));
  }

  async #askLobby(client: ClientId, method: string, params: unknown): Promise<Reply> {
    const reply = await this.hub.askLobby(client, method, params);
    if (reply.ok && method === "room.renew_links") this.company.noteRenewal();
    return reply;
  }

  #flush(): void {
    if (this.#outbox.size === 0) return;
    this.hub.post({ type: "push", messages: this.#outbox });
    this.#outbox = new Map();
  }
}
