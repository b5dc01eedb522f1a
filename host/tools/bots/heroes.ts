/** Sends the heroes to where the fighting is, on the Endgate's side of it. */
import { centerOf } from "../../common/geometry.ts";
import { maxBy } from "../../common/statistics.ts";
import type { CharacterView, Point, Snapshot } from "../../index.ts";
import { command, type CommandSequence, type GetSnapshot } from "./bot.ts";
import { attackOrigins, blowsIn, metersBetween, pointToward } from "./snapshot-queries.ts";

/** A hero this near its place is left alone. */
const NEAR_ENOUGH_METERS = 3;
/** The Endgate's corners lie within this of its centre. */
const ENDGATE_METERS = 6;
/** Below this share of its hit points a hero falls back. */
const WOUNDED = 0.6;
const RETREAT_METERS = 14;
/** The share of its reach that a hero keeps between itself and the fight. */
const STAND_OFF = 0.6;
const CROWD = 150;
const BOSS_METERS = 45;
/** Tried in turn where a place is built on. */
const SIDESTEPS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 3, y: 3 },
  { x: -3, y: -3 },
  { x: 6, y: -6 },
  { x: -6, y: 6 },
];

export function* commandHeroes(getSnapshot: GetSnapshot): CommandSequence {
  const snapshot = getSnapshot();
  const fight =
    nearestFight(snapshot) ??
    (snapshot.run.killedEnemies > 0 && snapshot.run.phase === "combat" ? undefined : firstWall(snapshot));
  if (!fight) return;
  for (const hero of snapshot.characters) {
    if (hero.revive?.available) yield hero.revive;
    else if (hero.unlocked && !hero.downed) yield* send(hero, placeFor(hero, fight, snapshot));
  }
}

/** A boss that has come near, or else the blow, dealt or taken, that landed nearest the Endgate. */
function nearestFight(snapshot: Snapshot): Point | undefined {
  if (snapshot.run.phase !== "combat") return undefined;
  const boss = snapshot.bosses.find((it) => metersBetween(it, snapshot.objective) < BOSS_METERS);
  return boss ?? maxBy(blowsIn(snapshot), (spot) => -metersBetween(spot, snapshot.objective));
}

/** Where the first attack will meet the outermost wall in its way. */
function firstWall(snapshot: Snapshot): Point | undefined {
  const { objective, wallPieces } = snapshot;
  const origin = attackOrigins(snapshot)[0];
  if (!origin) return undefined;
  const inTheWay = wallPieces
    .map(({ geometry }) => centerOf(geometry))
    .filter((it) => metersBetween(it, pointToward(objective, origin, metersBetween(objective, it))) < 1);
  const outermost = maxBy(inTheWay, (it) => metersBetween(it, objective));
  return outermost ?? pointToward(objective, origin, ENDGATE_METERS);
}

function placeFor(
  hero: CharacterView,
  fight: Point,
  { objective: endgate, run, waveIntel }: Snapshot,
): Point {
  const { rangeMeters, special, hp, maxHp } = hero;
  // Against a crowd, one who fights hand to hand does better to stand off and use the special.
  const reachMeters = run.activeEnemies > CROWD ? Math.max(rangeMeters, special.radiusMeters) : rangeMeters;
  const backMeters = STAND_OFF * reachMeters + (hp < WOUNDED * maxHp ? RETREAT_METERS : 0);
  // Nobody lives in the thick of a Tide, so all keep by the Endgate until it has thinned.
  const isSheltering = waveIntel.isTide && (run.phase === "planning" || run.activeEnemies > CROWD);
  const metersOut = Math.min(
    metersBetween(fight, endgate) - backMeters,
    isSheltering ? ENDGATE_METERS : Infinity,
  );
  // With no room on this side of the Endgate, it stands behind it.
  const clear = metersOut < 0 ? -ENDGATE_METERS : Math.max(ENDGATE_METERS, metersOut);
  return pointToward(endgate, fight, clear);
}

function* send({ characterId, post }: CharacterView, place: Point): CommandSequence {
  for (const step of SIDESTEPS) {
    const to = { x: Math.floor(place.x + step.x) + 0.5, y: Math.floor(place.y + step.y) + 0.5 };
    if (metersBetween(post, to) < NEAR_ENOUGH_METERS) return;
    if (yield command("character.move_to", { characterId, ...to })) return;
  }
}
