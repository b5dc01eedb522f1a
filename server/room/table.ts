import { Allowance } from "../allowance.ts";
import {
  CALL_BURST,
  CALLS_PER_SECOND,
  MAX_BATCH_ANSWER_CHARACTERS,
  MAX_GUEST_BATCH_ANSWER_CHARACTERS,
} from "../limits.ts";
import type { Reply } from "../protocol/calls.ts";
import { memo } from "../stream/memo.ts";
import { Scene } from "../stream/scene.ts";
import { type Message, Viewer } from "../stream/viewer.ts";
import { Sidework } from "../war-table/sidework.ts";
import { answerCall, type Caller, type Steward, type Turn } from "./calls.ts";
import type { Company } from "./company.ts";
import { Gallery } from "./gallery.ts";
import type { Beating } from "./heartbeat.ts";
import { answerMessage, type Handler } from "./json-rpc.ts";
import type { ClientId, FromClient, Pass, ToClient } from "./mail.ts";

/** Clients that a heartbeat has no time left for go first in the next. */
const PUBLISH_BUDGET_MS = 20;

export interface Hub {
  post(mail: ToClient): void;
  askLobby(client: ClientId, method: string, params: unknown): Promise<Reply>;
}

/** A game and the clients around it. It knows no socket or thread: mail comes in and mail goes out. */
export class Table implements Beating {
  ticks = 0;
  readonly #scene: Scene;
  readonly #callers = new Map<ClientId, Caller>();
  readonly #gallery = new Gallery();
  readonly #awaitingSeek: (() => void)[] = [];
  #outbox = new Map<Message, ClientId[]>();

  constructor(
    private readonly steward: Steward,
    private readonly company: Company,
    private readonly hub: Hub,
    private readonly sidework = new Sidework(steward.game),
  ) {
    this.#scene = new Scene(steward.game);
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

  receive(mail: FromClient): void {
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

  #seat(client: ClientId, pass: Pass): void {
    const send = (message: Message): void => void memo(this.#outbox, message, () => []).push(client);
    this.#callers.set(client, {
      pass,
      person: this.company.admit({ id: client, role: pass.role }),
      viewer: new Viewer(this.#scene, send),
      calls: new Allowance(CALLS_PER_SECOND, CALL_BURST),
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
    if (isAway) this.company.dismiss(caller.person.id);
    else caller.person = this.company.admit(caller.person, caller.person.name);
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
    const handle: Handler = (method, params, inBatch) => {
      const reply = answerCall(turn, method, params, inBatch);
      this.#flush();
      return reply;
    };
    const most =
      caller.pass.role === "owner" ? MAX_BATCH_ANSWER_CHARACTERS : MAX_GUEST_BATCH_ANSWER_CHARACTERS;
    const answer = answerMessage(request, handle, most);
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
