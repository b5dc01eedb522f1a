/** The war table's methods in a room. */
import { z } from "zod";
import type { Reply } from "../protocol/calls.ts";
import type { HubMethod } from "./dispatch.ts";
import { forbid, gameRoleFor } from "./permissions.ts";

const NO_PARAMS = z.strictObject({});

export const WAR_TABLE_METHODS: Record<string, HubMethod<{ replay?: unknown; plan?: unknown }>> = {
  "wave.routes": {
    rank: "spectator",
    // The game checks them.
    params: z.looseObject({}),
    answer({ steward: { game }, sidework, caller }, params) {
      const trace = (): Reply => game.call("wave.routes" as string, params);
      if (params.plan === undefined) return trace();
      const rank = gameRoleFor("wave.routes", params, game.run());
      return forbid(caller.pass, rank) ?? sidework.routeTime.spendOn(trace);
    },
  },
  "wave.report": {
    rank: "spectator",
    params: NO_PARAMS,
    answer: ({ steward: { game, report } }) =>
      report ? { ok: true, value: report } : game.call("wave.report"),
  },
  "wave.rehearse": {
    rank: "player",
    params: NO_PARAMS,
    answerLater: ({ sidework, caller }) => sidework.rehearse(caller),
  },
  "rehearsal.progress": {
    rank: "player",
    params: NO_PARAMS,
    answer: ({ sidework, caller }) => ({ ok: true, value: { share: sidework.progress(caller) } }),
  },
  "rehearsal.cancel": {
    rank: "player",
    params: NO_PARAMS,
    answer({ sidework, caller }) {
      sidework.cancel(caller);
      return { ok: true, value: null };
    },
  },
  "replay.open": {
    rank: "owner",
    params: z.strictObject({ replay: z.unknown().optional() }),
    async answerLater({ steward, sidework, askLobby }, { replay }, method) {
      if (replay === undefined) {
        const own = steward.game.call("replay.export");
        return own.ok ? askLobby(method, JSON.stringify(own.value)) : own;
      }
      const checked = await sidework.checkReplay(replay);
      return checked.ok ? askLobby(method, checked.value) : checked;
    },
  },
  "replay.take_over": {
    rank: "owner",
    params: NO_PARAMS,
    async answerLater({ steward, askLobby }, _, method) {
      const fork = steward.game.call("replay.fork");
      return fork.ok ? askLobby(method, fork.value) : fork;
    },
  },
};
