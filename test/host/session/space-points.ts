import { mock } from "node:test";
import { ResumeSpacing } from "../../../host/session/resume-spacing.ts";

/** Until `mock.restoreAll`, a resume point is due after this many ticks, however small the wave. */
export function spacePoints(ticksApart: number) {
  const ticks = new WeakMap();
  mock.method(ResumeSpacing.prototype, "count", function (_bodies, more = 1) {
    ticks.set(this, (ticks.get(this) ?? 0) + more);
  });
  mock.method(ResumeSpacing.prototype, "restart", function () {
    ticks.delete(this);
  });
  mock.method(ResumeSpacing.prototype, "progress", function () {
    return (ticks.get(this) ?? 0) / ticksApart;
  });
}
