/** How a room carries out the game's operations. */
import { memoFor } from "../../host/common/memo.ts";
import type { Methods, Prepared, Receipt } from "../../host/index.ts";
import { notInBatch, type Reply, success } from "../protocol/calls.ts";
import type { CallContext } from "./call-context.ts";

/** A command is stored before it is carried out, and a long query is answered by another thread. */
export function callGame(context: CallContext, method: string, params: unknown): Reply | Promise<Reply> {
  const { store, client, jobs } = context;
  const call = store.game.prepare(method, params);
  if (!call.ok) return call;
  if (call.long) return context.inBatch ? notInBatch(method) : jobs.query(client.id, method, params);
  return call.kind === "query" ? success(call.commit()) : commitCommand(context, call, method, params);
}

export function runCommand(context: CallContext, method: string, params: unknown): Reply<Receipt> {
  const call = context.store.game.prepare(method, params);
  return call.ok ? commitCommand(context, call, method, params) : call;
}

function commitCommand(
  context: CallContext,
  call: Prepared<unknown>,
  method: string,
  params: unknown,
): Reply<Receipt> {
  context.gaveCommand = true;
  context.cache.invalidate();
  const reply = context.store.commit(call, method, params) as Reply<Receipt>;
  if (reply.ok) context.presence.recordOrder(context.client.person, method, params, reply.value);
  return reply;
}

/** The operations that a room does not simply pass on. Their params and roles are still the game's. */
export const GAME_HANDLERS: {
  [M in keyof Methods]?: (context: CallContext, params: Methods[M]["params"]) => Reply | Promise<Reply>;
} = {
  "state.live"(context) {
    context.tookSnapshot = true;
    return success(context.client.stream.syncSnapshot());
  },
  // Everyone who joins asks for this, and laying its roads takes longer than a heartbeat.
  "map.terrain": ({ store: { game }, cache }) =>
    memoFor(cache)("terrain", [game.run().seed], () => game.call("map.terrain")),
  "wave.report": ({ store: { game, report } }) => (report ? success(report) : game.call("wave.report")),
  "wave.routes"({ store: { game }, routeBudget }, params) {
    const trace = (): Reply => game.call("wave.routes", params);
    return params.plan ? routeBudget.spendOn(trace) : trace();
  },
  // A seek can take minutes, so heartbeats do its ticks, and the room goes on answering the others.
  "replay.seek"(context, params) {
    const reply = runCommand(context, "replay.seek", { ...params, gradual: true });
    const mustWait = reply.ok && !params.gradual && context.store.game.run().playback?.seekingTick;
    return mustWait ? context.waitForSeek().then(() => reply) : reply;
  },
};
