/** A seek skips the waves before its own. The report on the last of them is made when someone asks for it. */
import type { WaveReport } from "../battle/report-types.ts";
import { memoFor } from "../common/memo.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { Playback } from "./replay-playback.ts";
import { describeChangedConditions } from "./replay-schedule.ts";
import type { TimelineWave } from "./replay-types.ts";
import { workOfTick } from "./resume-spacing.ts";
import { Session } from "./session.ts";

/** The caller waits, so the work is bounded, at some seconds' worth. Wave 25 takes about a fifth of this. */
const MAX_BODY_TICKS = 100_000_000;

export function skippedReport(session: Session, playback: Playback): Result<WaveReport> {
  const span = playback.timeline.waves
    .slice(0, playback.index)
    .findLast(({ outcome }) => outcome !== "abandoned");
  if (!span) return refuse("no_report", "No wave has ended by this point of the replay.");
  if (!span.exact)
    return refuse(
      "no_report",
      `Wave ${span.wave} was played under ${describeChangedConditions(session, playback.replay)}, so it has no report.`,
    );
  return memoFor(playback)("report", [span], () => playAside(session, playback, span));
}

/** Plays one wave on the spare core, so the replay stays where it is. */
function playAside(
  session: Session,
  { replay, execute, cache }: Playback,
  span: TimelineWave,
): Result<WaveReport> {
  const { content, map, spareCore, maxLiveEnemies } = session;
  const aside = Session.begin(content, spareCore(map), spareCore, maxLiveEnemies, session.run);
  const playback = new Playback(aside, replay, execute, cache);
  const plan = playback.planSeek(span.toTick - 1, true);
  if (!plan.ok) return plan;
  playback.beginSeek(plan.value);
  let work = 0;
  while (!playback.hasEnded && aside.tick < span.toTick && work <= MAX_BODY_TICKS) {
    playback.step();
    work += workOfTick(aside.core.census().active);
  }
  // The session has laid terrain of its own, so the spare core's record of its map is brought up to date.
  spareCore(aside.map);
  const { lastReport } = aside;
  if (lastReport && !playback.difference) return succeed(lastReport);
  const fault =
    work > MAX_BODY_TICKS
      ? "is too long to report on unseen. Watch its end, and ask again"
      : "does not play to its end";
  return refuse("no_report", playback.difference?.message ?? `Wave ${span.wave} ${fault}.`);
}
