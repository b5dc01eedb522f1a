import type { Point } from "../engine/specs.ts";
import { isOpenGround } from "../map/battlefield.ts";
import { cellKey, cellRect, cellsOf, centerOf, contains, ENDGATE, widen } from "../map/geometry.ts";
import type { Realm, Run } from "../run/run.ts";
import { isRuin, layoutOf } from "../village/layout.ts";

/** Characters stand on open ground, gates and ruins. */
export function canStand(realm: Realm, point: Point): boolean {
  if (!isOpenGround(realm.map, point) || contains(ENDGATE, point)) return false;
  const { wallAt, roofAt } = layoutOf(realm);
  const sites = [wallAt.get(cellKey(point)), roofAt.get(cellKey(point))];
  return sites.every((site) => !site || site.role === "gate" || isRuin(site.holding));
}

/** The run with each character whose post has been built on moved to the nearest free cell. */
export function stepAside(realm: Realm): Run {
  const { run } = realm;
  if (run.roster.every(({ post }) => canStand(realm, post))) return run;
  const roster = run.roster.map((it) =>
    canStand(realm, it.post) ? it : { ...it, post: nearestFooting(realm, it.post) },
  );
  return { ...run, roster };
}

function nearestFooting(realm: Realm, from: Point): Point {
  const origin = cellRect({ x: Math.floor(from.x), y: Math.floor(from.y) });
  const distanceSquared = ({ x, y }: Point): number =>
    (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
  for (let reachMeters = 2; ; reachMeters *= 2) {
    const centers = cellsOf(widen(origin, reachMeters)).map((cell) => centerOf(cellRect(cell)));
    const [nearest] = centers
      .filter((it) => canStand(realm, it))
      .sort((a, b) => distanceSquared(a) - distanceSquared(b));
    if (nearest) return nearest;
  }
}
