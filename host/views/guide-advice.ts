/** The commands that the guide may suggest, the most urgent first. None reads what scouting hides. */
import { byId, entryAt } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import type { Lesson } from "../../content/schemas/guide.ts";
import type { Command } from "../commands/define-operation.ts";
import { moveHero, usePower } from "../commands/hero-orders.ts";
import { reviveHero } from "../commands/hero-purchases.ts";
import { chooseRelic } from "../commands/relics.ts";
import { placeTower } from "../commands/towers.ts";
import { placeTrapChain } from "../commands/traps.ts";
import { repairAll } from "../commands/upgrade-repair-salvage.ts";
import { placeWallChain } from "../commands/wall-chain.ts";
import { toggleGate, upgradeWallRun } from "../commands/walls.ts";
import { abandonDrill, startWave } from "../commands/waves.ts";
import { purchaseZone } from "../commands/zones.ts";
import { centerOf } from "../common/geometry.ts";
import { maxBy } from "../common/statistics.ts";
import type { Point } from "../engine/specs.ts";
import { ALL_ZONES, CENTER, ENDGATE, zoneRect } from "../map/dimensions.ts";
import { traitEffect } from "../rules/bonuses.ts";
import { offeredRelics } from "../rules/relics.ts";
import { tideAt } from "../rules/wave-schedule.ts";
import type { GameState } from "../session/game-state.ts";
import type { RunContext } from "../state/run.ts";
import { bossViews } from "./bosses.ts";
import type { GuideStep } from "./guide-steps.ts";

/** How far outside its wall the guide aims the power. */
const POWER_METERS_OUT = 4;
/** A horde is thinned when those alive are this share of those killed. */
const THINNED_SHARE = 0.25;
const BOSS_NEAR_METERS = 30;
const BOSS_MET_METERS = 4;

export interface Advice {
  step: GuideStep;
  command: Command;
  params: Record<string, unknown>;
  focus: Point;
  /** The content's own words for it, in place of the step's. */
  lesson?: Lesson;
}

function advise<Params extends Record<string, unknown>>(
  step: GuideStep,
  command: Command<string, Params>,
  params: NoInfer<Params>,
  focus = CENTER,
): Advice {
  return { step, command, params, focus };
}

export function* planningAdvice(context: RunContext): Generator<Advice> {
  const { content, run } = context;
  const { ringRadiusMeters, towersByWave, zoneByWave, lessons = [] } = content.guide;
  const { milestones, village, currentWave } = run;
  const characterId = MAIN_HERO;

  yield advise("abandon_drill", abandonDrill, {});
  yield advise("revive", reviveHero, { characterId }, byId(run.roster, characterId).post);

  for (const { id } of offeredRelics(context)) yield advise("choose_relic", chooseRelic, { relicId: id });

  if (!milestones.includes("moved_hero")) {
    const post = { x: CENTER.x, y: ENDGATE.y - 1 };
    yield advise("move_hero", moveHero, { characterId, ...post }, post);
  }
  if (village.walls.length === 0) {
    const points = ring(ringRadiusMeters);
    yield advise("build_wall", placeWallChain, { points }, entryAt(points, 0));
  }
  for (const lesson of lessons.filter(({ fromWave }) => fromWave <= currentWave)) {
    for (const advice of lessonAdvice(context, lesson)) yield { ...advice, lesson };
  }
  if (!milestones.includes("bought_zone") && currentWave >= zoneByWave) {
    const richest = ALL_ZONES.toSorted(
      (a, b) => traitEffect(context, b, "energyPerWave") - traitEffect(context, a, "energyPerWave"),
    );
    for (const zone of richest) yield advise("buy_zone", purchaseZone, { ...zone }, centerOf(zoneRect(zone)));
  }
  const firstTower = entryAt(content.structures.towers, 0).id;
  yield* towerAdvice(context, firstTower, entryAt(towersByWave, currentWave - 1) - village.towers.length);
  if (!village.walls.some(({ gate }) => gate)) {
    const spot = { x: CENTER.x, y: CENTER.y + ringRadiusMeters - 1 };
    yield advise("build_gate", toggleGate, spot, spot);
  }
  yield advise("repair", repairAll, {});
  const firstTry = tideAt(content, currentWave) ? "face_tide" : "start_wave";
  yield advise(run.retry ? "retry_wave" : firstTry, startWave, {});
}

export function* combatAdvice(game: GameState): Generator<Advice> {
  yield* bossAdvice(game);
  yield* powerAdvice(game);
}

/** A boss is met once it is near, and most of its horde is dead. */
function* bossAdvice(game: GameState): Generator<Advice> {
  const census = game.battle?.census();
  if (!census || census.active > THINNED_SHARE * census.killed) return;
  const { post } = byId(game.run.roster, MAIN_HERO);
  for (const boss of bossViews(game)) {
    const spot = { x: Math.floor(boss.x) + 0.5, y: Math.floor(boss.y) + 0.5 };
    if (metersApart(spot, CENTER) < BOSS_NEAR_METERS && metersApart(spot, post) > BOSS_MET_METERS)
      yield advise("meet_boss", moveHero, { characterId: MAIN_HERO, ...spot }, spot);
  }
}

/** Once goblins are dying, the power belongs just outside the wall on that side. */
function* powerAdvice({ content, run, feedback, battle, tick }: GameState): Generator<Advice> {
  const { ringRadiusMeters, powerFromWave = Infinity } = content.guide;
  const hornTick = tick - (battle?.census().tick ?? 0);
  const corpse = feedback.corpses.find((it) => it.tick > hornTick);
  if (!corpse || run.currentWave < powerFromWave) return;
  const [east, south] = [corpse.x - CENTER.x, corpse.y - CENTER.y];
  const scale = (ringRadiusMeters + POWER_METERS_OUT) / Math.max(1, Math.abs(east), Math.abs(south));
  const aim = { x: CENTER.x + Math.round(east * scale), y: CENTER.y + Math.round(south * scale) };
  yield advise("use_power", usePower, { characterId: MAIN_HERO, ...aim }, aim);
}

function* lessonAdvice(context: RunContext, lesson: Lesson): Generator<Advice> {
  const { towers, traps, walls } = context.run.village;
  if (lesson.build === "tower") {
    const standing = towers.filter(({ kind }) => kind === lesson.kind).length;
    yield* towerAdvice(context, lesson.kind, lesson.count - standing);
  } else if (lesson.build === "trap") {
    const points = ring(context.content.guide.ringRadiusMeters + lesson.metersOut);
    if (!traps.some(({ kind }) => kind === lesson.kind))
      yield advise("lay_traps", placeTrapChain, { kind: lesson.kind, points }, entryAt(points, 0));
  } else {
    const wall = maxBy(walls, (cell) => -metersApart(cell, CENTER));
    if (wall && wall.tier < lesson.tier)
      yield advise("upgrade_wall", upgradeWallRun, { x: wall.x, y: wall.y }, { x: wall.x, y: wall.y });
  }
}

/** The corners of the guide's own ring first, then any wall; of those, the farthest from others of its kind. */
function* towerAdvice({ content, run }: RunContext, kind: string, missing: number): Generator<Advice> {
  if (missing <= 0) return;
  const alike = run.village.towers.filter((tower) => tower.kind === kind);
  const room = (spot: Point): number =>
    Math.min(2 * ENDGATE.width, ...alike.map((it) => metersApart(it, spot)));
  const nearestFirst = run.village.walls.toSorted((a, b) => metersApart(a, CENTER) - metersApart(b, CENTER));
  const spots = [...ring(content.guide.ringRadiusMeters), ...nearestFirst];
  for (const { x, y } of spots.sort((a, b) => room(b) - room(a)))
    yield advise("build_tower", placeTower, { x, y, kind }, { x, y });
}

/** The closed polyline of a square, whose outer edge is this far from the Endgate's centre. */
function ring(radiusMeters: number): Point[] {
  const [west, north] = [CENTER.x - radiusMeters, CENTER.y - radiusMeters];
  const [east, south] = [CENTER.x + radiusMeters - 1, CENTER.y + radiusMeters - 1];
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
    { x: west, y: north },
  ];
}

function metersApart(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
