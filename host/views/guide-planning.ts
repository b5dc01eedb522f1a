/** What the guide suggests between waves. */
import { byId, entryAt } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import type { Lesson } from "../../content/schemas/guide.ts";
import { reviveHero } from "../commands/hero-purchases.ts";
import { chooseRelic } from "../commands/relics.ts";
import { placeTower } from "../commands/towers.ts";
import { placeTrapChain } from "../commands/traps.ts";
import { repairAll } from "../commands/upgrade-repair-salvage.ts";
import { upgradeWallRun } from "../commands/walls.ts";
import { abandonDrill, startWave } from "../commands/waves.ts";
import { purchaseZone } from "../commands/zones.ts";
import { centerOf, expandRect } from "../common/geometry.ts";
import { maxBy, sortedBy } from "../common/statistics.ts";
import type { Point } from "../engine/specs.ts";
import { ALL_ZONES, CENTER, ENDGATE, zoneRect } from "../map/dimensions.ts";
import { traitEffect } from "../rules/bonuses.ts";
import { offeredRelics } from "../rules/relics.ts";
import { isRuin, layoutOf } from "../rules/structure-index.ts";
import type { RunContext } from "../state/run.ts";
import type { Wall } from "../state/village-schema.ts";
import { enclosureOf } from "./enclosure.ts";
import {
  type Advice,
  advise,
  frontOf,
  metersApart,
  middleOf,
  nearestFirst,
  type PlayerView,
} from "./guide-advice.ts";
import { gateAdvice, postAdvice, sallyAdvice, shelterAdvice } from "./guide-heroes.ts";
import { outlineOf, wallAdvice, wallBounds } from "./guide-walls.ts";

export function* planningAdvice(context: RunContext, seen: PlayerView): Generator<Advice> {
  const { content, run } = context;
  const { towersByWave, zoneByWave, lessons = [] } = content.guide;
  const { milestones, village, currentWave } = run;
  const { isTide } = seen.waveIntel;

  yield advise("abandon_drill", abandonDrill, {});
  yield advise("revive", reviveHero, { characterId: MAIN_HERO }, byId(run.roster, MAIN_HERO).post);
  for (const { id } of offeredRelics(context)) yield advise("choose_relic", chooseRelic, { relicId: id });
  if (!milestones.includes("moved_hero")) yield* postAdvice(seen);

  yield* wallAdvice(context);
  // A breach is mended before the energy goes on anything else.
  if (mainWall(context).some(isRuin)) yield* repairAdvice(context);
  yield* gateAdvice(context, seen);
  for (const lesson of lessons.filter(({ fromWave }) => fromWave <= currentWave)) {
    for (const advice of lessonAdvice(context, seen, lesson)) yield { ...advice, lesson };
  }
  // A player who has passed over land is not kept from the advice for a Tide.
  if (!milestones.includes("bought_zone") && currentWave >= zoneByWave && !isTide) {
    for (const zone of sortedBy(ALL_ZONES, (it) => -traitEffect(context, it, "energyPerWave")))
      yield advise("buy_zone", purchaseZone, { ...zone }, centerOf(zoneRect(zone)));
  }
  const firstTower = entryAt(content.structures.towers, 0).id;
  const missingTowers = entryAt(towersByWave, currentWave - 1) - village.towers.length;
  yield* towerAdvice(context, seen, firstTower, missingTowers);
  yield* repairAdvice(context);

  // The hero is sent out only once, so a player who prefers the inside is not asked before every wave.
  if (isTide) yield* shelterAdvice(context);
  else if (currentWave === 1 && !run.retry) yield* sallyAdvice(context, seen);
  const firstTry = isTide ? "face_tide" : "start_wave";
  yield advise(run.retry ? "retry_wave" : firstTry, startWave, {});
}

/** The wall round the Endgate, or else all that there is. The nearest cell comes first. */
function mainWall(context: RunContext): Wall[] {
  const walls = enclosureOf(context)?.rim.map(({ wall }) => wall) ?? context.run.village.walls;
  return nearestFirst(walls, CENTER);
}

function* repairAdvice(context: RunContext): Generator<Advice> {
  const worst = maxBy(layoutOf(context).damaged, ({ state }) => state.damage);
  if (worst) yield advise("repair", repairAll, {}, centerOf(worst.footprint));
}

function* lessonAdvice(context: RunContext, seen: PlayerView, lesson: Lesson): Generator<Advice> {
  const { towers, traps } = context.run.village;
  if (lesson.build === "tower") {
    const standing = towers.filter(({ kind }) => kind === lesson.kind).length;
    yield* towerAdvice(context, seen, lesson.kind, lesson.count - standing);
  } else if (lesson.build === "trap") {
    if (traps.some(({ kind }) => kind === lesson.kind)) return;
    // A wall near the edge of the player's land leaves less room.
    for (let metersOut = lesson.metersOut; metersOut > 0; metersOut--) {
      const points = outlineOf(expandRect(wallBounds(context), metersOut));
      yield advise("lay_traps", placeTrapChain, { kind: lesson.kind, points }, middleOf(entryAt(points, 0)));
    }
  } else {
    const walls = mainWall(context);
    // Without a ring, the nearest wall stands for them all.
    const weak = (enclosureOf(context) ? walls : walls.slice(0, 1)).find(({ tier }) => tier < lesson.tier);
    if (weak) yield advise("upgrade_wall", upgradeWallRun, { x: weak.x, y: weak.y }, middleOf(weak));
  }
}

/** The wall's corners first, from the wave's side, then the rest of it; of those, the farthest from others of its kind. */
function* towerAdvice(
  context: RunContext,
  seen: PlayerView,
  kind: string,
  missing: number,
): Generator<Advice> {
  if (missing <= 0) return;
  const { towers, walls } = context.run.village;
  const alike = towers.filter((tower) => tower.kind === kind);
  const room = (spot: Point): number =>
    Math.min(2 * ENDGATE.width, ...alike.map((it) => metersApart(it, spot)));
  const bounds = wallBounds(context);
  const corners = nearestFirst(outlineOf(bounds), frontOf(bounds, seen)).flatMap(
    (corner) => maxBy(walls, (wall) => -metersApart(wall, corner)) ?? [],
  );
  for (const { x, y } of sortedBy([...corners, ...mainWall(context)], (spot) => -room(spot)))
    yield advise("build_tower", placeTower, { x, y, kind }, middleOf({ x, y }));
}
