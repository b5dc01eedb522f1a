// What heroes have that structures lack: legs, armour, a special, and the leader's hold over the horde.
import { HeroActivity, Limit, NONE, Role } from "../abi";
import { lengthOf, mulDiv, percentOf } from "../arithmetic";
import { Ints, div, ints, max } from "../platform";
import { findHeroPath, traceHeroPath } from "../routing/hero-paths";
import { TimedEffects, strengthToSpeed } from "../timed-effects";
import { defenders, initDefender, isStanding } from "../world/defenders";
import { middleX, middleY, nodeUnder } from "../world/grid";
import { land } from "../world/passability";

/** A longer path is found again from the last of these. */
const WAYPOINTS = 256;

class Heroes {
  /** Length a tick. */
  speed: Ints = ints(Limit.Heroes);
  armorPercent: Ints = ints(Limit.Heroes);
  special: Ints = ints(Limit.Heroes);
  specialReadyAt: Ints = ints(Limit.Heroes);
  power: Ints = ints(Limit.Heroes);
  powerReadyAt: Ints = ints(Limit.Heroes);
  /** 1 once its last use of its power has broken a charm. */
  powerBrokeCharm: Ints = ints(Limit.Heroes);
  speedEffects: TimedEffects = new TimedEffects(Limit.Heroes);
  activity: Ints = ints(Limit.Heroes);

  /** Where a hero has been sent: where it stands, once it has arrived. */
  postX: Ints = ints(Limit.Heroes);
  postY: Ints = ints(Limit.Heroes);
  waypoints: Ints = ints(Limit.Heroes * WAYPOINTS);
  waypointCount: Ints = ints(Limit.Heroes);
  waypointsPassed: Ints = ints(Limit.Heroes);

  leader: i32 = NONE;
  leaderlessDamagePercent: i32 = 100;
  leaderlessLurePercent: i32 = 100;
}

export const heroes = new Heroes();

export function createHero(x: i32, y: i32, hp: i32, maxHp: i32, speed: i32, attack: i32, special: i32): i32 {
  const hero = defenders.heroCount++;
  initDefender(hero, Role.Hero, x, y, hp, maxHp, attack);
  heroes.speed[hero] = speed;
  heroes.special[hero] = special;
  heroes.specialReadyAt[hero] = 0;
  heroes.power[hero] = NONE;
  heroes.powerReadyAt[hero] = 0;
  heroes.powerBrokeCharm[hero] = 0;
  heroes.speedEffects.clear(hero);
  stopHero(hero);
  return hero;
}

export function isLeaderless(): bool {
  return heroes.leader != NONE && !isStanding(heroes.leader);
}

export function stopHero(hero: i32): void {
  heroes.postX[hero] = defenders.x[hero];
  heroes.postY[hero] = defenders.y[hero];
  heroes.activity[hero] = isStanding(hero) ? HeroActivity.Idle : HeroActivity.Downed;
  heroes.waypointCount[hero] = 0;
  heroes.waypointsPassed[hero] = 0;
}

/** Says whether there is a way; if not, the hero keeps its last order. */
export function sendHero(hero: i32, toX: i32, toY: i32): bool {
  const x = defenders.x[hero];
  const y = defenders.y[hero];
  if (!findHeroPath(nodeUnder(x, y), nodeUnder(toX, toY))) return false;
  heroes.postX[hero] = toX;
  heroes.postY[hero] = toY;
  heroes.waypointCount[hero] = traceHeroPath(x, y, toX, toY, heroes.waypoints, hero * WAYPOINTS, WAYPOINTS);
  heroes.waypointsPassed[hero] = 0;
  return true;
}

/** Call when something has been built: it may stand in a hero's way. */
export function forgetPaths(): void {
  heroes.waypointCount.fill(WAYPOINTS);
  heroes.waypointsPassed.fill(WAYPOINTS);
}

function speedPercentOf(hero: i32): i32 {
  return strengthToSpeed(heroes.speedEffects.strongest(hero, 0), 100);
}

export function walkHeroes(): void {
  for (let hero = 0; hero < defenders.heroCount; hero++) {
    if (!isStanding(hero)) continue;
    heroes.activity[hero] = isAtPost(hero) ? HeroActivity.Idle : HeroActivity.Walking;
    const ground: i32 = land.ground[nodeUnder(defenders.x[hero], defenders.y[hero])];
    let stride = max(div(percentOf(heroes.speed[hero], speedPercentOf(hero)), ground), 2);
    while (stride > 0 && !isAtPost(hero)) stride = walkOn(hero, stride);
  }
}

function isAtPost(hero: i32): bool {
  return defenders.x[hero] == heroes.postX[hero] && defenders.y[hero] == heroes.postY[hero];
}

/** Walks toward the next waypoint, or after the last to the post, and returns what is left of the stride. */
function walkOn(hero: i32, stride: i32): i32 {
  const passed = heroes.waypointsPassed[hero];
  if (passed == WAYPOINTS) {
    if (!sendHero(hero, heroes.postX[hero], heroes.postY[hero])) stopHero(hero);
    return stride;
  }
  const onLastLeg = passed == heroes.waypointCount[hero];
  const waypoint = heroes.waypoints[hero * WAYPOINTS + passed];
  const dx = (onLastLeg ? heroes.postX[hero] : middleX(waypoint)) - defenders.x[hero];
  const dy = (onLastLeg ? heroes.postY[hero] : middleY(waypoint)) - defenders.y[hero];
  const distance = lengthOf(dx, dy);
  const arrives = distance <= stride;
  defenders.x[hero] += arrives ? dx : mulDiv(dx, stride, distance);
  defenders.y[hero] += arrives ? dy : mulDiv(dy, stride, distance);
  if (arrives && !onLastLeg) heroes.waypointsPassed[hero] = passed + 1;
  return stride - distance;
}
