/** Work that would hold up a heartbeat. Piscina runs it on another thread. */
import { createGame, type GameOptions, openReplay, type Save } from "../../host/index.ts";
import { type Reply, success } from "../protocol/calls.ts";

export type Job = { options: GameOptions } &
  /** `progress` is one shared cell: the share of the work that is done. */
  (
    | { kind: "query"; save: Save; method: string; params: unknown; progress: Float64Array }
    /** Answers with the replay as compact text, if it opens. */
    | { kind: "check_replay"; replay: unknown }
  );

export default async function runJob(job: Job): Promise<Reply> {
  if (job.kind === "check_replay") {
    const opened = await openReplay(job.replay, job.options);
    const replay = opened.ok ? opened.value.call("replay.export") : opened;
    return replay.ok ? success(JSON.stringify(replay.value)) : replay;
  }
  const game = await createGame({ ...job.options, seed: job.save.seed });
  const loaded = game.call("save.load", { save: job.save });
  const query = loaded.ok ? game.prepare(job.method, job.params) : loaded;
  return query.ok ? success(query.commit((share) => (job.progress[0] = share))) : query;
}
