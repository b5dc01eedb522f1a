/** A seek skips the waves before its own. The report on the last of them is made when someone asks for it. */
import { grant, refuse, type Result } from "../router/refusal.ts";
import { Session } from "../run/session.ts";
import { remember } from "../snapshot/sharing.ts";
import type { WaveReport } from "../war-table/shape.ts";
import { Playback } from "./playback.ts";
import type { TimelineWave } from "./shape.ts";

export function skippedReport(session: Session, playback: Playback): Result<WaveReport> {
  const span = playback.timeline.waves
    .slice(0, playback.index)
    .findLast(({ outcome }) => outcome !== "abandoned");
  if (!span) return refuse("no_report", "No wave has ended by this point of the replay.");
  if (!span.exact)
    return refuse(
      "no_report",
      `Wave ${span.wave} was played under other rules or content, so it has no report.`,
    );
  return remember(playback)("report", [span], () => playAside(session, playback, span));
}

/** Plays one wave on the spare core, so the replay stays where it is. */
function playAside(session: Session, { replay, give }: Playback, span: TimelineWave): Result<WaveReport> {
  const { content, map, spareCore, maxLiveEnemies } = session;
  const aside = new Session(content, spareCore(map), spareCore, maxLiveEnemies, map.seed);
  const playback = new Playback(aside, replay, give);
  const course = playback.courseTo(span.toTick - 1, true);
  if (!course.ok) return course;
  playback.setOut(course.value);
  while (!playback.hasEnded && aside.tick < span.toTick) playback.step();
  // The session has laid terrain of its own, which the spare core's keeper must hear of.
  spareCore(aside.map);
  const { lastReport } = aside;
  if (lastReport && !playback.difference) return grant(lastReport);
  return refuse("no_report", playback.difference?.message ?? `Wave ${span.wave} does not play to its end.`);
}
