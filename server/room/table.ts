import { z } from "zod";
import type { Game } from "../../host/index.ts";
import type { Reply } from "../protocol/calls.ts";
import { memo } from "../stream/memo.ts";
import { Scene } from "../stream/scene.ts";
import { type Message, Viewer } from "../stream/viewer.ts";
import type { Beating } from "./heartbeat.ts";
import { answerMessage } from "./json-rpc.ts";
import type { ClientId, FromRoom, ToRoom } from "./mail.ts";

/** Clients that a heartbeat has no time left for go first in the next. */
const PUBLISH_BUDGET_MS = 20;

const extent = z.number().min(0).max(1e6);
const offset = z.number().min(-1e6).max(1e6);
const viewParams = z.strictObject({ x: offset, y: offset, width: extent, height: extent });

/** A game and the clients around it. It knows no socket or thread: mail comes in and mail goes out. */
export class Table implements Beating {
  readonly #game: Game;
  readonly #scene: Scene;
  readonly #post: (mail: FromRoom) => void;
  readonly #viewers = new Map<ClientId, Viewer>();
  #outbox = new Map<Message, ClientId[]>();

  constructor(game: Game, post: (mail: FromRoom) => void) {
    this.#game = game;
    this.#scene = new Scene(game);
    this.#post = post;
  }

  get speed(): number {
    return this.#game.speed;
  }

  tick(): void {
    this.#game.tick(1);
    this.#scene.invalidate();
  }

  publish(nowMs: number, achievedSpeed: number | null): void {
    const startMs = performance.now();
    for (const [client, viewer] of [...this.#viewers]) {
      viewer.update(nowMs, achievedSpeed);
      this.#viewers.delete(client);
      this.#viewers.set(client, viewer);
      if (performance.now() - startMs > PUBLISH_BUDGET_MS) break;
    }
    this.#flush();
  }

  receive(mail: ToRoom): void {
    const { client } = mail;
    const viewer = this.#viewers.get(client);
    if (mail.type === "join") {
      const send = (message: Message): void => void memo(this.#outbox, message, () => []).push(client);
      this.#viewers.set(client, new Viewer(this.#scene, send));
    } else if (mail.type === "leave") this.#viewers.delete(client);
    else if (mail.type === "behind") viewer?.setBehind(mail.isBehind);
    else if (viewer) this.#answer(client, viewer, mail.text);
  }

  /**
   * A command's effect reaches its caller before its answer does. But no `LiveChanged` may come ahead of the
   * `state.live` answer that it builds on, so after a batch with both, the effect waits for the heartbeat.
   */
  #answer(client: ClientId, viewer: Viewer, request: string): void {
    const seen = { command: false, snapshot: false };
    const text = answerMessage(request, (method, params) => {
      if (method === "view.set") return setView(viewer, params);
      const call = this.#game.prepare(method, params);
      if (!call.ok) return call;
      if (method === "state.live") {
        seen.snapshot = true;
        const value = viewer.syncSnapshot();
        this.#flush();
        return { ok: true, value };
      }
      if (call.kind === "command") {
        seen.command = true;
        this.#scene.invalidate();
      }
      return { ok: true, value: call.commit() };
    });
    if (seen.command && !seen.snapshot && text) viewer.syncSnapshot();
    this.#flush();
    this.#post({ type: "answer", client, text });
  }

  #flush(): void {
    if (this.#outbox.size === 0) return;
    this.#post({ type: "push", messages: this.#outbox });
    this.#outbox = new Map();
  }
}

function setView(viewer: Viewer, params: unknown): Reply {
  const view = viewParams.safeParse(params);
  if (!view.success) {
    return { ok: false, reason: "invalid_params", message: "A view is { x, y, width, height }, in metres." };
  }
  viewer.lookAt(view.data);
  return { ok: true, value: null };
}
