/** How a room carries out the game's operations. */
import { memoFor } from "../../host/common/memo.ts";
import type { Methods, Receipt } from "../../host/index.ts";
import { tooLittleMemory } from "../common/limits.ts";
import { notInBatch, refusal, type Reply, success } from "../protocol/calls.ts";
import type { CallContext } from "./call-context.ts";

const ROUTES_RATE_LIMITED = refusal(
  "rate_limited",
  "Routes for plans may take half of a room's time. Ask again in a moment.",
);
const NO_MEMORY_FOR_WAVE = refusal("limit_exceeded", tooLittleMemory("a wave of this size"));
const SEEK_CANCELLED = refusal("cancelled", "Somebody else has wound the replay since.");

/** A long query is answered by another thread. */
export function runQuery(context: CallContext, method: string, params: unknown): Reply | Promise<Reply> {
  const { store, client, jobs } = context;
  const query = store.game.prepare(method, params);
  if (!query.ok) return query;
  if (!query.long) return success(query.commit());
  return context.inBatch ? notInBatch(method) : jobs.query(client.id, method, params);
}

export function runCommand(
  context: CallContext,
  method: string,
  params: unknown,
  call = context.store.game.prepare(method, params),
): Reply<Receipt> {
  if (!call.ok) return call;
  context.gaveCommand = true;
  context.cache.invalidate();
  const reply = context.store.commit(call, method, params) as Reply<Receipt>;
  if (reply.ok) context.presence.recordOrder(context.client.person, method, params, reply.value);
  return reply;
}

/** The operations that a room does not simply pass on. Their params and roles are still the game's. */
export const GAME_CALL_OVERRIDES: {
  [M in keyof Methods]?: (context: CallContext, params: Methods[M]["params"]) => Reply | Promise<Reply>;
} = {
  "state.live"(context) {
    context.tookSnapshot = true;
    return success(context.client.stream.syncSnapshot());
  },
  // Everyone who joins asks for this, and laying its roads takes longer than a heartbeat.
  "map.terrain": ({ store: { game }, cache }) =>
    memoFor(cache)("terrain", [game.run().seed, game.sharedSnapshot().map.landform?.id], () =>
      game.call("map.terrain"),
    ),
  "wave.start_next"(context, params) {
    const { game } = context.store;
    const call = game.prepare("wave.start_next", params);
    if (!call.ok) return call;
    const size = (!game.run().retry && params.waveSize) || game.nextWaveSize();
    return context.memory.reserveWave(size)
      ? runCommand(context, "wave.start_next", params, call)
      : NO_MEMORY_FOR_WAVE;
  },
  "wave.report": ({ store: { game, report } }) => (report ? success(report) : game.call("wave.report")),
  // Each supposed plan's routes take longer than a heartbeat, so they get only a share of the room's time.
  "wave.routes"({ store: { game }, routeBudget }, params) {
    const startMs = performance.now();
    if (params.plan && routeBudget.isEmpty(startMs)) return ROUTES_RATE_LIMITED;
    const reply = game.call("wave.routes", params);
    if (params.plan) routeBudget.spend(performance.now() - startMs);
    return reply;
  },
  // A seek can take minutes, so heartbeats do its ticks, and the room goes on answering the others.
  "replay.seek"(context, params) {
    const reply = runCommand(context, "replay.seek", { ...params, gradual: true });
    if (reply.ok) context.cancelSeekWait();
    const mustWait = reply.ok && !params.gradual && context.store.game.run().playback?.seekingTick;
    return mustWait ? context.waitForSeek().then((isReached) => (isReached ? reply : SEEK_CANCELLED)) : reply;
  },
};
