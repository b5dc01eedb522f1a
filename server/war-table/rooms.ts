/** The rooms that the lobby makes from replays. */
import { join } from "node:path";
import type { Fork } from "../../host/index.ts";
import { RULES_VERSION } from "../../host/run/rules-version.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { Ticket } from "../lobby/room.ts";
import { type Reply, refusal } from "../protocol/calls.ts";
import { linkTo } from "../protocol/links.ts";
import type { Doorway } from "../protocol/war-table.ts";
import { writeAtomically } from "../storage/files.ts";
import { Journal } from "../storage/journal.ts";

export const REPLAY_FILE = "replay.json";

export function makeScreening(lobby: Lobby, ticket: Ticket, replayText: string): Promise<Reply> {
  return makeRoom(lobby, ticket, { name: "Replay", temporary: true }, (folder) =>
    writeAtomically(join(folder, REPLAY_FILE), replayText),
  );
}

/** A lasting room, stored as if it had stopped at the fork. So it opens there, paused. */
export function makeFork(lobby: Lobby, ticket: Ticket, fork: Fork): Promise<Reply> {
  const { maxLiveEnemies, save, replay, tick } = fork;
  return makeRoom(lobby, ticket, { name: `From wave ${save.currentWave}`, seed: save.seed }, (folder) => {
    const journal = new Journal(folder);
    const entries = [...fork.journal, { tick }];
    journal.begin({
      sequence: 1,
      rules: RULES_VERSION,
      maxLiveEnemies,
      checkpoint: { save, replay },
      entries,
    });
    journal.flush();
  });
}

async function makeRoom(
  lobby: Lobby,
  { ownsServer, origin }: Ticket,
  facts: Parameters<Lobby["create"]>[0],
  furnish: (folder: string) => void,
): Promise<Reply<Doorway>> {
  const room = lobby.create(facts);
  if (!room)
    return refusal("limit_exceeded", `This server holds at most ${lobby.options.maxRooms} further rooms.`);
  try {
    furnish(room.folder);
  } catch (error) {
    await lobby.delete(room);
    throw error;
  }
  const key = ownsServer ? lobby.options.ownerKey : room.record.keys.owner;
  return { ok: true, value: { roomId: room.id, link: linkTo(origin, room.id, key) } };
}
