import type { GameOptions } from "../../host/index.ts";
import * as limits from "../common/limits.ts";
import { MemoryAccount } from "../common/memory-account.ts";
import { TokenBucket } from "../common/token-bucket.ts";
import type { GameStore } from "../storage/room-store.ts";
import { BroadcastCache } from "../stream/broadcast-cache.ts";
import { ClientStream, type StreamMessage } from "../stream/client-stream.ts";
import { BackgroundJobs } from "./background-jobs.ts";
import type { CallContext, RoomClient } from "./call-context.ts";
import { dispatchCall } from "./dispatch.ts";
import type { HeartbeatTarget } from "./heartbeat.ts";
import { Outbox } from "./outbox.ts";
import { answerRpcMessage, type CallHandler } from "./json-rpc.ts";
import type { Presence } from "./presence.ts";
import { RoomMemory } from "./room-memory.ts";
import { SpectatorQueue } from "./spectator-queue.ts";
import type { AskLobby, ClientEvent, ClientId, MessageToClients, Permissions } from "./worker-messages.ts";

/** Clients that a heartbeat has no time left for go first in the next. */
const PUBLISH_BUDGET_MS = 20;

export interface MainThreadPort {
  post(message: MessageToClients): void;
  askLobby: AskLobby;
}

interface RoomOptions {
  content?: GameOptions["content"];
  account?: MemoryAccount;
}

/** A game and its clients. It knows no socket or thread: messages come in and messages go out. */
export class Room implements HeartbeatTarget {
  ticks = 0;
  readonly #cache: BroadcastCache;
  readonly #memory: RoomMemory;
  readonly #jobs: BackgroundJobs;
  readonly #clients = new Map<ClientId, RoomClient>();
  readonly #spectatorQueue = new SpectatorQueue();
  readonly #routeBudget = new TokenBucket(limits.PLAN_ROUTES_MS_PER_SECOND, limits.PLAN_ROUTES_MS_PER_SECOND);
  /** Tells the one client who waits for a seek whether it has reached its tick. */
  #endSeekWait: ((isReached: boolean) => void) | undefined;
  #outbox = new Outbox();

  constructor(
    private readonly store: GameStore,
    private readonly presence: Presence,
    private readonly mainThread: MainThreadPort,
    { content, account = new MemoryAccount() }: RoomOptions = {},
  ) {
    this.#cache = new BroadcastCache(store.game);
    this.#memory = new RoomMemory(store.game, account);
    this.#jobs = new BackgroundJobs(store.game, this.#memory, content);
  }

  /** Time stands still in an empty room. */
  get speed(): number {
    return this.#clients.size > 0 ? this.store.game.speed : 0;
  }

  tick(): void {
    this.store.tick();
    this.ticks++;
    this.#cache.invalidate();
  }

  publish(nowMs: number, achievedSpeed: number | null): void {
    const startMs = performance.now();
    for (const [id, client] of [...this.#clients]) {
      client.stream.update(nowMs, achievedSpeed);
      this.#clients.delete(id);
      this.#clients.set(id, client);
      if (performance.now() - startMs > PUBLISH_BUDGET_MS) break;
    }
    this.#flush();
    this.#spectatorQueue.serve();
    if (!this.store.game.run().playback?.seekingTick) this.#endSeekWait?.(true);
  }

  receive(event: ClientEvent): void {
    if (event.type === "join") return this.#join(event.client, event.permissions);
    const client = this.#clients.get(event.client);
    if (!client) return;
    if (event.type === "leave") this.#leave(client);
    else if (event.type === "behind") client.stream.setBehind(event.isBehind);
    else if (event.type === "away") this.#setAway(client, event.isAway);
    else if (client.permissions.role !== "spectator") this.#answer(client, event.text);
    else this.#spectatorQueue.add(() => this.#clients.has(client.id) && this.#answer(client, event.text));
  }

  #join(id: ClientId, permissions: Permissions): void {
    const send = (message: StreamMessage): void => this.#outbox.add(message, id);
    this.#clients.set(id, {
      id,
      permissions,
      person: this.presence.add({ id, role: permissions.role }),
      stream: new ClientStream(this.#cache, send),
      callLimit: new TokenBucket(limits.CALLS_PER_SECOND, limits.CALL_BURST),
      awayAtSpeed: null,
      heldMessages: null,
    });
  }

  #leave(client: RoomClient): void {
    this.#setAway(client, true);
    this.#jobs.cancel(client.id);
    this.#clients.delete(client.id);
  }

  /**
   * Whoever has left or fallen silent is off the list, and a wave pauses with its last player. Both are undone if
   * that player is heard again.
   */
  #setAway(client: RoomClient, isAway: boolean): void {
    if (isAway) this.presence.remove(client.id);
    else client.person = this.presence.add(client.person, client.person.name);
    const { game } = this.store;
    const isPlaying = (it: RoomClient): boolean =>
      it.permissions.role !== "spectator" && it.awayAtSpeed === null;
    const speed = isAway ? 0 : (client.awayAtSpeed ?? 0);
    const hadPlayers = [...this.#clients.values()].some(isPlaying);
    client.awayAtSpeed = isAway ? game.run().chosenSpeed : null;
    if (hadPlayers === [...this.#clients.values()].some(isPlaying) || game.run().phase !== "combat") return;
    const change = game.prepare("run.set_speed", { speed });
    if (change.ok) this.store.commit(change, "run.set_speed", { speed });
    this.#cache.invalidate();
  }

  /**
   * A command's effect reaches its caller before its answer does. But no `LiveChanged` may come ahead of the
   * `state.live` answer that it builds on, so after a batch with both, the effect waits for the heartbeat.
   */
  #answer(client: RoomClient, message: string): void {
    if (client.heldMessages) return void client.heldMessages.push(message);
    const context = this.#contextFor(client);
    const handle: CallHandler = (method, params, inBatch) => {
      context.inBatch = inBatch;
      const reply = dispatchCall(context, method, params);
      this.#flush();
      return reply;
    };
    const send = (text: string | null): void => {
      if (context.gaveCommand && !context.tookSnapshot && text) client.stream.syncSnapshot();
      this.#flush();
      this.mainThread.post({ type: "answer", client: client.id, text });
    };
    const maxCharacters =
      client.permissions.role === "owner"
        ? limits.MAX_BATCH_ANSWER_CHARACTERS
        : limits.MAX_GUEST_BATCH_ANSWER_CHARACTERS;
    const answer = answerRpcMessage(message, handle, maxCharacters);
    if (!(answer instanceof Promise)) return send(answer);
    const sent = answer.then(send);
    if (client.heldMessages) void sent.then(() => this.#answerHeldMessages(client));
  }

  #answerHeldMessages(client: RoomClient): void {
    const held = client.heldMessages ?? [];
    client.heldMessages = null;
    for (const message of held) this.#answer(client, message);
    // A `room.join` that waited must not put back someone who has left since.
    if (!this.#clients.has(client.id)) this.presence.remove(client.id);
  }

  #contextFor(client: RoomClient): CallContext {
    return {
      client,
      store: this.store,
      presence: this.presence,
      cache: this.#cache,
      jobs: this.#jobs,
      memory: this.#memory,
      routeBudget: this.#routeBudget,
      askLobby: this.mainThread.askLobby,
      waitForSeek: () => {
        client.heldMessages ??= [];
        return new Promise((resolve) => (this.#endSeekWait = resolve));
      },
      cancelSeekWait: () => this.#endSeekWait?.(false),
      inBatch: false,
      gaveCommand: false,
      tookSnapshot: false,
    };
  }

  #flush(): void {
    if (this.#outbox.pushes.length === 0) return;
    this.mainThread.post({ type: "push", messages: this.#outbox.pushes });
    this.#outbox = new Outbox();
  }
}
