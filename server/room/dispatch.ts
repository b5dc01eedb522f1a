/** What each method does in a room: the hub's own ones are defined here, and the rest go to the game. */
import { z } from "zod";
import { pathText, validate } from "../../content/validation.ts";
import { memoFor } from "../../host/common/memo.ts";
import { LIMITS, type Receipt } from "../../host/index.ts";
import type { TokenBucket } from "../common/token-bucket.ts";
import { CALLS_PER_SECOND } from "../common/limits.ts";
import { refusal, type Reply } from "../protocol/calls.ts";
import { MAX_NAME_CHARACTERS, type Person } from "../protocol/rooms.ts";
import { loadCheckpoint } from "../storage/checkpoint.ts";
import type { RoomStore } from "../storage/room-store.ts";
import type { BroadcastCache } from "../stream/broadcast-cache.ts";
import type { ClientStream } from "../stream/client-stream.ts";
import { WAR_TABLE_METHODS } from "./hub-operations.ts";
import type { Sidework } from "./background-jobs.ts";
import type { Presence } from "./presence.ts";
import type { Permissions } from "./worker-messages.ts";
import { forbid, gameRoleFor, type Rank } from "./permissions.ts";

/** Through which a game takes its commands and ticks. */
export type Steward = Pick<RoomStore, "game" | "commit" | "tick" | "report" | "previewBackup"> & {
  backups: Pick<RoomStore["backups"], "list" | "read">;
};

export interface Caller {
  person: Person;
  readonly pass: Permissions;
  readonly viewer: ClientStream;
  readonly calls: TokenBucket;
  /** While its socket is open but answers no ping: the game's speed when it fell silent. */
  awayAtSpeed: number | null;
  /** While it waits for a seek, which its further calls must follow. */
  waitsFor: Promise<void> | null;
}

/** One message's calls, and what they have done so far. */
export interface Turn {
  caller: Caller;
  steward: Steward;
  scene: BroadcastCache;
  company: Presence;
  sidework: Sidework;
  askLobby(method: string, params: unknown): Promise<Reply>;
  /** Resolves once the heartbeats have brought a replay to the tick that it is making for. */
  seekEnded(): Promise<void>;
  gaveCommand: boolean;
  tookSnapshot: boolean;
}

export type HubMethod<Params> = { rank: Rank; params: z.ZodType<Params> } & (
  | { answer(turn: Turn, params: Params): Reply | Promise<Reply> }
  /** Ticks and other calls go on meanwhile, so such a method cannot be part of a batch. */
  | { answerLater(turn: Turn, params: Params, method: string): Promise<Reply> }
);

const define = <Params>(method: HubMethod<Params>): HubMethod<unknown> => method;
const grant = (value: unknown): Reply => ({ ok: true, value });
const inLobby = (rank: Rank, shape: z.ZodRawShape = {}): HubMethod<unknown> => ({
  rank,
  params: z.strictObject(shape),
  answerLater: (turn, params, method) => turn.askLobby(method, params),
});

const extent = z.number().min(0).max(1e6);
const offset = z.number().min(-1e6).max(1e6);
const name = z
  .string()
  .trim()
  .max(MAX_NAME_CHARACTERS)
  .regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, "expected text without control characters")
  .transform((text) => text || undefined)
  .optional();

const HUB_METHODS: Record<string, HubMethod<unknown>> = {
  "view.set": define({
    rank: "spectator",
    params: z.strictObject({ x: offset, y: offset, width: extent, height: extent }),
    answer: ({ caller }, view) => grant(caller.viewer.setView(view)),
  }),
  // Everyone who joins asks for this, and laying its roads takes longer than a heartbeat.
  "map.terrain": define({
    rank: "spectator",
    params: z.strictObject({}),
    answer: ({ steward: { game }, scene }) =>
      memoFor(scene)("terrain", [game.run().seed], () => game.call("map.terrain")),
  }),
  "room.join": define({
    rank: "spectator",
    params: z.strictObject({ name }),
    answer({ caller, company }, { name }) {
      caller.person = company.add(caller.person, name);
      caller.viewer.follow(company);
      return grant({ you: { ...caller.person, ...caller.pass }, room: company.view });
    },
  }),
  "backup.list": define({
    rank: "owner",
    params: z.strictObject({}),
    answer: ({ steward }) => grant(steward.backups.list()),
  }),
  "backup.preview": define({
    rank: "owner",
    params: z.strictObject({}),
    answer: ({ steward }) => grant(steward.previewBackup()),
  }),
  "backup.restore": define({
    rank: "owner",
    params: z.strictObject({ backupId: z.string().max(100) }),
    answer(turn, { backupId }) {
      const checkpoint = turn.steward.backups.read(backupId);
      if (!checkpoint) return refusal("unknown_id", "That backup is gone or damaged.");
      return loadCheckpoint(checkpoint, (params) => callGame(turn, "save.load", params));
    },
  }),
  // A seek can take minutes, so heartbeats do its ticks, and the room goes on answering the others.
  "replay.seek": define({
    rank: "player",
    params: z.looseObject({ gradual: z.boolean().optional() }),
    answer(turn, params) {
      const reply = callGame(turn, "replay.seek", { ...params, gradual: true });
      const isThere = params.gradual || !reply.ok || !turn.steward.game.run().playback?.seekingTick;
      return isThere ? reply : turn.seekEnded().then(() => reply);
    },
  }),
  ...WAR_TABLE_METHODS,
  "room.links": inLobby("owner"),
  "room.renew_links": inLobby("owner"),
  "rooms.list": inLobby("serverOwner"),
  "rooms.create": inLobby("serverOwner", {
    name,
    seed: z.int().min(0).max(LIMITS.seed).optional(),
    temporary: z.boolean().optional(),
  }),
  "rooms.delete": inLobby("serverOwner", { roomId: z.string().max(100) }),
};

export function answerCall(
  turn: Turn,
  method: string,
  params: unknown,
  inBatch: boolean,
): Reply | Promise<Reply> {
  const { calls, pass } = turn.caller;
  if (calls.isEmpty(performance.now())) {
    return refusal("rate_limited", `The server takes at most ${CALLS_PER_SECOND} calls a second.`);
  }
  calls.spend(1);
  const own = Object.hasOwn(HUB_METHODS, method) ? HUB_METHODS[method] : undefined;
  const forbidden = forbid(pass, own?.rank ?? gameRoleFor(method, params, turn.steward.game.run()));
  if (forbidden || !own) return forbidden ?? callGame(turn, method, params);

  const parsed = validate(own.params, params ?? {});
  if (!parsed.ok) {
    const { path = [], expected } = parsed.faults[0] ?? {};
    return refusal("invalid_params", `Bad ${pathText(path) || "params"} for ${method}: ${expected}.`);
  }
  if ("answer" in own) return own.answer(turn, parsed.value);
  if (inBatch) return refusal("invalid_request", `Send ${method} by itself, outside a batch.`);
  return own.answerLater(turn, parsed.value, method);
}

function callGame(turn: Turn, method: string, params: unknown): Reply {
  const { steward, caller } = turn;
  const call = steward.game.prepare(method, params);
  if (!call.ok) return call;
  if (method === "state.live") {
    turn.tookSnapshot = true;
    return grant(caller.viewer.syncSnapshot());
  }
  if (call.kind === "query") return grant(call.commit());
  turn.gaveCommand = true;
  turn.scene.invalidate();
  const reply = steward.commit(call, method, params);
  if (reply.ok) turn.company.recordOrder(caller.person, method, params, reply.value as Receipt);
  return reply;
}
