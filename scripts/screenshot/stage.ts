// Brings a scene about on a server, to the very tick.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Game } from "../../host/game-types.ts";
import { createGame } from "../../host/index.ts";
import { connect, type Reply, type Snapshot } from "../../server/protocol/index.ts";
import type { Scene } from "./scenes.ts";
import { mustCall } from "./village.ts";

const NEW_RUN_SEED = 7;
/** Holds the last Tide whole. */
export const POOL_SIZE = 400_000;
const TICKS_BETWEEN_LOOKS = 5;

export function readSave(wave: number): unknown {
  const file = join(import.meta.dirname, "saves", `wave-${wave}.json.gz`);
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}

function accepted<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(`The scene could not be staged: ${reply.message}`);
  return reply.value;
}

/** Plays up to the scene's moment, with no server. */
async function playScene({ save, guideSteps = 0, until }: Scene): Promise<Game> {
  const game = await createGame({ seed: NEW_RUN_SEED, maxLiveEnemies: POOL_SIZE });
  if (save) accepted(game.call("save.load", { save: readSave(save) }));
  // It is refused if nothing is damaged.
  game.call("building.repair_all");
  for (let step = 0; step < guideSteps; step++) {
    const { commandId, params } = game.snapshot().guidance;
    if (!commandId || commandId === "wave.start_next") break;
    accepted(game.call(commandId, params));
  }
  if (!until) return game;
  accepted(game.call("wave.start_next"));
  do {
    game.tick(TICKS_BETWEEN_LOOKS);
    if (game.run().phase !== "combat") throw new Error("The wave ended before the scene's moment came.");
  } while (!until(game.sharedSnapshot()));
  return game;
}

/** Acts as a visitor who then leaves, so that no picture shows a second player. */
async function visit<Result>(
  link: string,
  act: (hub: Awaited<ReturnType<typeof connect>>) => Promise<Result>,
): Promise<Result> {
  const hub = await connect(link);
  try {
    return await act(hub);
  } finally {
    hub.close();
  }
}

/**
 * Gives the link of a room that stands at the scene. A running game cannot be paused on a given tick, so a fight is
 * opened as a replay, wound on to that tick, and taken over.
 */
export async function stageScene(
  serverUrl: string,
  scene: Scene,
): Promise<{ link: string; snapshot: Snapshot }> {
  const game = await playScene(scene);
  const snapshot = game.snapshot();
  if (!scene.until) {
    await visit(serverUrl, (hub) => mustCall(hub, "save.load", { save: accepted(game.call("save.export")) }));
    return { link: serverUrl, snapshot };
  }
  const replay = accepted(game.call("replay.export"));
  const opened = await visit(serverUrl, (hub) => hub.call("replay.open", { replay }).then(accepted));
  const { link } = await visit(opened.link, async (hub) => {
    await mustCall(hub, "run.set_speed", { speed: 0 });
    await mustCall(hub, "replay.seek", { tick: (await mustCall(hub, "replay.timeline")).ticks });
    return accepted(await hub.call("replay.take_over"));
  });
  return { link, snapshot };
}
