/** From whatever is left in a room's folder, back to the latest state that it vouches for. */
import { isDeepStrictEqual } from "node:util";
import { type Game, type GameOptions, RULES_VERSION } from "../../host/index.ts";
import { log } from "../common/log.ts";
import type { Reply } from "../protocol/calls.ts";
import { type Checkpoint, checkpointOf, loadCheckpoint } from "./checkpoint-format.ts";
import { fightMarkOf, type JournalContents, type JournalEntry, startsWave } from "./journal.ts";
import { NewerReleaseError } from "./checksummed-records.ts";
import type { Autosave } from "./autosaves.ts";
import type { CachedWave } from "./wave-cache.ts";

/** What a game loaded, and what it did then. */
export interface History extends Autosave {
  entries: JournalEntry[];
}

export interface Recovery {
  game: Game;
  /** The last planning state on the way. */
  planned: Checkpoint;
  /** What the journal is to hold from here on. */
  history: History;
  isFresh: boolean;
  /** Whether the old journal holds play that this game has not repeated. */
  fellShort: boolean;
  /** Of the wave in progress: whether the cache was used, and how many ticks had to be simulated. */
  fight?: { wasCached: boolean; simulatedTicks: number };
  /** The stored run, if this game cannot load it, and why. */
  unplayable?: { checkpoint: Checkpoint; message: string };
}

const endOf = (history: History | null): number => (history ? history.sequence + history.entries.length : 0);

/** `saves` come newest first. */
export async function recoverGame(
  options: GameOptions,
  saves: Autosave[],
  journal: JournalContents | null,
  cached: CachedWave | null,
  makeGame: (options: GameOptions) => Promise<Game>,
): Promise<Recovery> {
  let game = await makeGame(options);
  const fresh = checkpointOf(game);
  const newRun = (sequence: number): Recovery => ({
    game,
    planned: fresh,
    history: { sequence, checkpoint: fresh, entries: [] },
    isFresh: true,
    fellShort: false,
  });
  const [newest] = [...saves, ...(journal ? [journal] : [])].sort((a, b) => b.sequence - a.sequence);
  // A run that nobody has touched gives way to the seed that is asked for.
  const isUntouched =
    newest === journal && journal.sequence === 0 && !journal.entries.some((it) => it.method);
  if (
    !newest ||
    (isUntouched && newest.checkpoint.save.seed !== (options.seed ?? newest.checkpoint.save.seed))
  ) {
    return newRun(0);
  }

  const sameRules =
    journal?.rules === RULES_VERSION && journal.checkpoint.save.content.digest === fresh.save.content.digest;
  const entriesAfter = ({ sequence }: Autosave): JournalEntry[] => {
    const entries = journal?.entries.slice(sequence - journal.sequence) ?? [];
    // Other rules would fight another wave, but they can still buy what was bought before it.
    return sameRules || !entries.some(startsWave) ? entries : entries.slice(0, entries.findIndex(startsWave));
  };
  if (
    journal &&
    journal.maxLiveEnemies !== game.run().activeEnemyCapacity &&
    entriesAfter(newest).some(startsWave)
  ) {
    game = await makeGame({ ...options, maxLiveEnemies: journal.maxLiveEnemies });
  }

  // The journal from its start gives the undo history too, which no save holds.
  const journalIsWhole = sameRules && journal !== newest && endOf(journal) >= newest.sequence;
  let message = "";
  for (const start of journalIsWhole ? [journal, newest] : [newest]) {
    const { sequence, checkpoint } = start;
    const loaded = loadCheckpoint(checkpoint, (params) => loadSave(game, params));
    if (!loaded.ok) {
      message = loaded.message;
      continue;
    }
    const { entries, planned, fight } = replayEntries(game, entriesAfter(start), cached);
    const history = { sequence, checkpoint, entries };
    if (endOf(history) < newest.sequence) continue;
    const fellShort = endOf(history) < endOf(journal);
    // A journal holds only what its own rules did, so other rules begin one from the state reached.
    const next = sameRules ? history : { sequence: endOf(history), checkpoint: planned, entries: [] };
    return { game, planned, history: next, isFresh: false, fellShort, fight };
  }
  game = await makeGame(options);
  const unplayable = { checkpoint: newest.checkpoint, message };
  return { ...newRun(Math.max(endOf(journal), newest.sequence) + 1), fellShort: true, unplayable };
}

function loadSave(game: Game, checkpoint: Checkpoint): Reply {
  const loaded = game.call("save.load", checkpoint);
  if (!loaded.ok && loaded.reason === "unsupported_version") throw new NewerReleaseError();
  return loaded;
}

/** Gives the game the entries, up to the first that it will not take. */
function replayEntries(
  game: Game,
  entries: JournalEntry[],
  cached: CachedWave | null,
): Pick<Recovery, "planned" | "fight"> & { entries: JournalEntry[] } {
  let wave: { before: Checkpoint; wasCached: boolean; fromTick: number } | undefined;
  let next = 0;
  for (let entry; (entry = entries[next]);) {
    const { tick, method, params } = entry;
    try {
      game.tick(tick - game.run().tick);
      const before = startsWave(entry) && checkpointOf(game);
      if (method !== undefined && !game.call(method, params).ok) break;
      const skipped =
        before && cached ? resume(game, cached, entries.slice(next, next + cached.mark.entries)) : 0;
      if (before) wave = { before, wasCached: skipped > 0, fromTick: game.run().tick };
      next += skipped || 1;
    } catch (error) {
      log.error({ err: error, tick, method }, "An entry of the journal failed");
      break;
    }
  }
  const taken = entries.slice(0, next);
  if (!wave || game.run().phase !== "combat") return { entries: taken, planned: checkpointOf(game) };
  const { before, wasCached, fromTick } = wave;
  return {
    entries: taken,
    planned: before,
    fight: { wasCached, simulatedTicks: game.run().tick - fromTick },
  };
}

/** Skips to the cached moment if just these entries led to it. Returns how many that saves giving: all or none. */
function resume(game: Game, { mark, point }: CachedWave, entries: JournalEntry[]): number {
  const isVouchedFor = isDeepStrictEqual(fightMarkOf(entries), mark) && entries.at(-1)?.tick === point.tick;
  return isVouchedFor && game.resume(point) ? entries.length : 0;
}
