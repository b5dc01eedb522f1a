import type { Game } from "../../host/index.ts";
import { FrameDecoder } from "../../server/protocol/frames/decoder.ts";
import { snapToTiles } from "../../server/protocol/view-rectangle.ts";
import { RoomStore } from "../../server/storage/room-store.ts";
import { HordeFrames } from "../../server/stream/horde-frames.ts";
import { diffSnapshots } from "../../server/stream/snapshot-diff.ts";
import { durableContent, gameInCombat, wallAndTowerCommands } from "../combat-scene.ts";
import type { Suite } from "../results.ts";
import { createTempFolder } from "../temp-folder.ts";
import { timeCases } from "../time-cases.ts";
import { type Call, createRoomCaller } from "./room-caller.ts";
import { VIEWS } from "./views.ts";

type Cases = Record<string, () => unknown>;

/** In planning, on a walled village. */
function callCases(call: Call): Cases {
  for (const [method, params] of wallAndTowerCommands()) call(method, params);
  const wall = { points: [{ x: 770, y: 420 }, { x: 790, y: 420 }] }; // prettier-ignore
  return {
    "query: `state.live`, when nothing has changed": () => call("state.live"),
    "query: `plan.preview` of a wall": () =>
      call("plan.preview", { method: "building.wall_chain.place", params: wall }),
    "query: `save.export`": () => call("save.export"),
    "command: `character.move_to`": () => call("character.move_to", { characterId: "main", x: 815, y: 465 }),
    "commands: build a wall, and undo it": () => {
      call("building.wall_chain.place", wall);
      call("plan.undo");
    },
  };
}

/** One tick's change in a fight, worked out again and again. */
function streamCases(game: Game): Cases {
  const earlier = game.sharedSnapshot();
  const held = new HordeFrames(0, game.hordeInPlace()).visibleBodies(null, null);
  const keyframe = new HordeFrames(0, game.hordeInPlace()).frame(null, held);
  game.tick();
  const [snapshot, bodies] = [game.sharedSnapshot(), game.hordeInPlace()];
  const horde = (): HordeFrames => new HordeFrames(1, bodies);
  const visible = horde().visibleBodies(null, held);
  const delta = horde().frame(held, visible);
  return {
    "projection: the snapshot in combat, when no row has changed": () => game.sharedSnapshot(),
    "projection: its difference from the last": () => diffSnapshots(earlier, snapshot),
    "frame: choosing those in a view": () => horde().visibleBodies(snapToTiles(VIEWS.village), null),
    "frame: a keyframe of the whole map's sample": () => horde().frame(null, visible),
    "frame: a delta of it": () => horde().frame(held, visible),
    "frame: the density grid": () => horde().density(),
    "client: decoding that keyframe and delta": () => {
      const decoder = new FrameDecoder();
      return [decoder.decode(keyframe), decoder.decode(delta)];
    },
  };
}

export const suite: Suite = async () => {
  const store = await RoomStore.open(createTempFolder(), { content: durableContent() });
  const cases = { ...callCases(createRoomCaller(store)), ...streamCases(await gameInCombat(100_000)) };
  return { tables: { "The server's paths": timeCases(cases) } };
};
