/** What a first-time player should do next, from the run's state alone. It reads nothing that scouting hides. */
import { at, byId } from "../../content/files.ts";
import { MAIN_CHARACTER } from "../../content/schemas/characters.ts";
import type { Point } from "../engine/specs.ts";
import { ALL_ZONES, CENTER, centerOf, ENDGATE, zoneRect } from "../map/geometry.ts";
import { moveCharacter } from "../roster/orders.ts";
import { reviveCharacter } from "../roster/training.ts";
import { appraise } from "../router/appraisal.ts";
import type { Command } from "../router/operation.ts";
import { isRefusal } from "../router/refusal.ts";
import type { Session } from "../run/session.ts";
import type { GuidanceView } from "../snapshot/shape.ts";
import { traitEffect } from "../village/bonuses.ts";
import { repairAll } from "../village/upkeep.ts";
import { purchaseZone } from "../village/zones.ts";
import { placeWallChain } from "../walls/chain.ts";
import { toggleGate } from "../walls/runs.ts";
import { placeTower } from "../walls/towers.ts";
import { abandonDrill, startWave } from "../waves/operations.ts";
import { type Step, STEPS } from "./steps.ts";

interface Advice {
  step: Step;
  command: Command;
  params: Record<string, unknown>;
  focus: Point;
}

export function guidance(session: Session): GuidanceView {
  const { content, run, combat } = session;
  const view = (step: Step, advice?: Advice): GuidanceView => ({
    step,
    ...STEPS[step],
    commandId: advice?.command.method ?? null,
    params: advice?.params ?? null,
    focus: advice?.focus ?? CENTER,
    milestones: [...run.milestones],
  });
  if (run.currentWave > content.guide.towersByWave.length) return view("done");
  if (combat) return view("fight");
  for (const advice of candidates(session)) {
    if (!isRefusal(appraise(session, advice.command, advice.params))) return view(advice.step, advice);
  }
  throw new Error("A wave can always be started in planning.");
}

function advise<Params extends Record<string, unknown>>(
  step: Step,
  command: Command<string, Params>,
  params: NoInfer<Params>,
  focus = CENTER,
): Advice {
  return { step, command, params, focus };
}

/** In order of urgency. The first that the rules would accept is the one given. */
function* candidates({ content, run, realm }: Session): Generator<Advice> {
  const { ringRadiusMeters, towersByWave, zoneByWave } = content.guide;
  const { milestones, village, currentWave } = run;
  const characterId = MAIN_CHARACTER;
  const [west, north] = [CENTER.x - ringRadiusMeters, CENTER.y - ringRadiusMeters];
  const [east, south] = [CENTER.x + ringRadiusMeters - 1, CENTER.y + ringRadiusMeters - 1];
  const corners = [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];

  yield advise("abandon_drill", abandonDrill, {});
  yield advise("revive", reviveCharacter, { characterId }, byId(run.roster, characterId).post);

  if (!milestones.includes("moved_hero")) {
    const post = { x: CENTER.x, y: ENDGATE.y - 1 };
    yield advise("move_hero", moveCharacter, { characterId, ...post }, post);
  }
  if (village.walls.length === 0) {
    yield advise("build_wall", placeWallChain, { points: [...corners, at(corners, 0)] }, at(corners, 0));
  }
  if (!milestones.includes("bought_zone") && currentWave >= zoneByWave) {
    const richest = ALL_ZONES.toSorted(
      (a, b) => traitEffect(realm, b, "energyPerWave") - traitEffect(realm, a, "energyPerWave"),
    );
    for (const zone of richest) yield advise("buy_zone", purchaseZone, { ...zone }, centerOf(zoneRect(zone)));
  }
  if (village.towers.length < at(towersByWave, currentWave - 1)) {
    // The corners of the guide's own ring first; a player who built another wall gets a cell of that.
    const spots = [...corners, ...village.walls.toSorted((a, b) => metersOut(a) - metersOut(b))];
    const kind = at(content.structures.towers, 0).id;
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
