// Where a villager is, as a function of time alone.
import type { Point } from "../../../server/protocol/index.ts";
import { randomAt } from "../../art/pen.ts";
import type { Posture } from "../../art/villagers.ts";
import { clamp, distance, lerpPoint } from "../../common/geometry.ts";

const WALK_METERS_A_SECOND = 1.3;
const RUN_METERS_A_SECOND = 4.5;
/** The longest that anyone stands aghast at the horn. */
const STARTLE_SECONDS = 1.2;

export interface Walk {
  door: Point;
  goal: Point;
  seed: number;
}

export interface Villager extends Point {
  posture: Posture;
  facing: 1 | -1;
  /** Metres off the ground. */
  hop: number;
}

/** Out, a while there, back, and a while indoors. `share` is how far along the way they are. */
function roundTrip({ door, goal, seed }: Walk, seconds: number): { share: number; heading: number } {
  const way = distance(door, goal) / WALK_METERS_A_SECOND;
  const [indoors, stay] = [0.5 + 5 * randomAt(seed, 1), 3 + 7 * randomAt(seed, 2)];
  const out = (seconds % (indoors + 2 * way + stay)) - indoors;
  if (out < way) return { share: Math.max(0, out / way), heading: 1 };
  return out < way + stay ? { share: 1, heading: 0 } : { share: 2 - (out - stay) / way, heading: -1 };
}

/** Null while indoors. Everyone is indoors at dawn, and runs there once the horn has sounded. */
export function villagerAt(walk: Walk, sinceDawn: number, sinceHorn: number | null): Villager | null {
  const { door, goal, seed } = walk;
  const outward = goal.x < door.x ? -1 : 1;
  const homeward = outward === 1 ? -1 : 1;
  const { share, heading } = roundTrip(walk, sinceDawn);
  if (sinceHorn === null) {
    if (share <= 0) return null;
    const isStriding = heading !== 0 && Math.floor(sinceDawn * 5 + seed) % 2 === 0;
    return {
      ...lerpPoint(door, goal, share),
      posture: isStriding ? "striding" : "standing",
      facing: heading < 0 ? homeward : outward,
      hop: isStriding ? 0.05 : 0,
    };
  }
  const running = Math.max(0, sinceHorn - STARTLE_SECONDS * (0.4 + 0.6 * randomAt(seed, 3)));
  const left = clamp(share - (running * RUN_METERS_A_SECOND) / distance(door, goal), 0, 1);
  if (left === 0) return null;
  const hop = 0.25 * Math.abs(Math.sin(sinceHorn * 13 + seed));
  return { ...lerpPoint(door, goal, left), posture: "fleeing", facing: homeward, hop };
}
