/** What a first-time player should do next, from the run's state alone. It reads nothing that scouting hides. */
import { entryAt, byId } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { checkCommand } from "../commands/check-command.ts";
import type { Command } from "../commands/define-operation.ts";
import { moveHero } from "../commands/hero-orders.ts";
import { reviveHero } from "../commands/hero-purchases.ts";
import { placeTower } from "../commands/towers.ts";
import { repairAll } from "../commands/upgrade-repair-salvage.ts";
import { placeWallChain } from "../commands/wall-chain.ts";
import { toggleGate } from "../commands/walls.ts";
import { abandonDrill, startWave } from "../commands/waves.ts";
import { purchaseZone } from "../commands/zones.ts";
import { centerOf } from "../common/geometry.ts";
import { isRefusal } from "../common/result.ts";
import type { Point } from "../engine/specs.ts";
import { ALL_ZONES, CENTER, ENDGATE, zoneRect } from "../map/dimensions.ts";
import { traitEffect } from "../rules/bonuses.ts";
import type { GameState } from "../session/game-state.ts";
import type { RunContext } from "../state/run.ts";
import { GUIDE_STEPS, type GuideStep } from "./guide-steps.ts";
import type { GuidanceView } from "./snapshot-types.ts";

interface Advice {
  step: GuideStep;
  command: Command;
  params: Record<string, unknown>;
  focus: Point;
}

export function guidanceView(game: GameState): GuidanceView {
  const { content, run, battle } = game;
  const view = (step: GuideStep, advice?: Advice): GuidanceView => ({
    step,
    ...GUIDE_STEPS[step],
    commandId: advice?.command.method ?? null,
    params: advice?.params ?? null,
    focus: advice?.focus ?? CENTER,
    milestones: [...run.milestones],
  });
  if (run.currentWave > content.guide.towersByWave.length) return view("done");
  if (battle) return view("fight");
  for (const advice of candidates(game)) {
    if (!isRefusal(checkCommand(game, advice.command, advice.params))) return view(advice.step, advice);
  }
  throw new Error("A wave can always be started in planning.");
}

function advise<Params extends Record<string, unknown>>(
  step: GuideStep,
  command: Command<string, Params>,
  params: NoInfer<Params>,
  focus = CENTER,
): Advice {
  return { step, command, params, focus };
}

/** In order of urgency. The first that the rules would accept is the one given. */
function* candidates(context: RunContext): Generator<Advice> {
  const { content, run } = context;
  const { ringRadiusMeters, towersByWave, zoneByWave } = content.guide;
  const { milestones, village, currentWave } = run;
  const characterId = MAIN_HERO;
  const [west, north] = [CENTER.x - ringRadiusMeters, CENTER.y - ringRadiusMeters];
  const [east, south] = [CENTER.x + ringRadiusMeters - 1, CENTER.y + ringRadiusMeters - 1];
  const corners = [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];

  yield advise("abandon_drill", abandonDrill, {});
  yield advise("revive", reviveHero, { characterId }, byId(run.roster, characterId).post);

  if (!milestones.includes("moved_hero")) {
    const post = { x: CENTER.x, y: ENDGATE.y - 1 };
    yield advise("move_hero", moveHero, { characterId, ...post }, post);
  }
  if (village.walls.length === 0) {
    yield advise(
      "build_wall",
      placeWallChain,
      { points: [...corners, entryAt(corners, 0)] },
      entryAt(corners, 0),
    );
  }
  if (!milestones.includes("bought_zone") && currentWave >= zoneByWave) {
    const richest = ALL_ZONES.toSorted(
      (a, b) => traitEffect(context, b, "energyPerWave") - traitEffect(context, a, "energyPerWave"),
    );
    for (const zone of richest) yield advise("buy_zone", purchaseZone, { ...zone }, centerOf(zoneRect(zone)));
  }
  if (village.towers.length < entryAt(towersByWave, currentWave - 1)) {
    // The corners of the guide's own ring first; a player who built another wall gets a cell of that.
    const spots = [...corners, ...village.walls.toSorted((a, b) => metersOut(a) - metersOut(b))];
    const kind = entryAt(content.structures.towers, 0).id;
    for (const { x, y } of spots) yield advise("build_tower", placeTower, { x, y, kind }, { x, y });
  }
  if (!village.walls.some(({ gate }) => gate)) {
    const spot = { x: CENTER.x, y: south };
    yield advise("build_gate", toggleGate, spot, spot);
  }
  yield advise("repair", repairAll, {});
  yield advise(run.retry ? "retry_wave" : "start_wave", startWave, {});
}

function metersOut({ x, y }: Point): number {
  return Math.abs(x - CENTER.x) + Math.abs(y - CENTER.y);
}
