import type { Game } from "../../host/index.ts";
import { FrameDecoder } from "../../server/protocol/frames/decoder.ts";
import { RoomStore } from "../../server/storage/room-store.ts";
import { HordeFrames } from "../../server/stream/horde-frames.ts";
import { diffSnapshots } from "../../server/stream/snapshot-diff.ts";
import { timeCases } from "../time-cases.ts";
import type { Suite } from "../results.ts";
import { scratchFolder } from "../temp-folder.ts";
import { fortification, gameAtWar, lastingContent } from "../combat-scene.ts";
import { type Ask, callerOf } from "./room-caller.ts";
import { VIEWS } from "./views.ts";

type Cases = Record<string, () => unknown>;

/** In planning, on a walled village. */
function callCases(ask: Ask): Cases {
  for (const [method, params] of fortification()) ask(method, params);
  const wall = { points: [{ x: 770, y: 420 }, { x: 790, y: 420 }] }; // prettier-ignore
  return {
    "query: `state.live`, when nothing has changed": () => ask("state.live"),
    "query: `plan.preview` of a wall": () =>
      ask("plan.preview", { method: "building.wall_chain.place", params: wall }),
    "query: `save.export`": () => ask("save.export"),
    "command: `character.move_to`": () => ask("character.move_to", { characterId: "main", x: 815, y: 465 }),
    "commands: build a wall, and undo it": () => {
      ask("building.wall_chain.place", wall);
      ask("plan.undo");
    },
  };
}

/** One tick's change in a fight, worked out again and again. */
function streamCases(game: Game): Cases {
  const [earlier, held] = [
    game.sharedSnapshot(),
    new HordeFrames(0, game.hordeInPlace()).visibleBodies(null, null),
  ];
  const keyframe = new HordeFrames(0, game.hordeInPlace()).frame(null, held);
  game.tick();
  const [snapshot, bodies] = [game.sharedSnapshot(), game.hordeInPlace()];
  const horde = (): HordeFrames => new HordeFrames(1, bodies);
  const sight = horde().visibleBodies(null, held);
  const delta = horde().frame(held, sight);
  return {
    "projection: the snapshot in combat, when no row has changed": () => game.sharedSnapshot(),
    "projection: its difference from the last": () => diffSnapshots(earlier, snapshot),
    "frame: choosing those in a view": () => horde().visibleBodies(VIEWS.village, null),
    "frame: a keyframe of the whole map's sample": () => horde().frame(null, sight),
    "frame: a delta of it": () => horde().frame(held, sight),
    "frame: the density grid": () => horde().density(snapshot.map),
    "client: decoding that keyframe and delta": () => {
      const decoder = new FrameDecoder();
      return [decoder.decode(keyframe), decoder.decode(delta)];
    },
  };
}

export const suite: Suite = async () => {
  const keeper = await RoomStore.open(scratchFolder(), { content: lastingContent() });
  const cases = { ...callCases(callerOf(keeper)), ...streamCases(await gameAtWar(100_000)) };
  return { targets: [], tables: { "The server's paths": timeCases(cases) } };
};
