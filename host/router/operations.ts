/** Every operation of the game, and the types that follow from their definitions. */
import { z } from "zod";
import { placeBuilding, relocateBuilding, rotateBuilding } from "../commands/buildings.ts";
import { defineQuery, type LongWork, type Query } from "../commands/define.ts";
import { moveHero, useSpecial } from "../commands/hero-orders.ts";
import { reviveHero, unlockHero, upgradeHero } from "../commands/hero-purchases.ts";
import { exportSave, loadSave } from "../commands/load-save.ts";
import type { Receipt } from "../commands/receipt-types.ts";
import { redo, regenerateMap, setSpeed, startRun, undo } from "../commands/run.ts";
import { placeTower } from "../commands/towers.ts";
import { repairAll, repairStructure, salvageStructure, upgradeStructure } from "../commands/upkeep.ts";
import { purchaseUpgrade } from "../commands/village-upgrades.ts";
import { placeWallChain } from "../commands/wall-chain.ts";
import { demolishWallRun, toggleGate, upgradeWallRun } from "../commands/walls.ts";
import { abandonDrill, startWave, upgradeScouting } from "../commands/waves.ts";
import { purchaseZone } from "../commands/zones.ts";
import { succeed } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import { liveState, structureActions } from "../queries/game-state.ts";
import { exportReplay, forkReplay, replayTimeline, seekReplay } from "../queries/replay.ts";
import { terrain } from "../queries/terrain.ts";
import { rehearseWave, waveReport, waveRoutes } from "../queries/waves.ts";
import { preview } from "./router.ts";

export const COMMANDS = [
  ...[startRun, setSpeed, regenerateMap, loadSave, undo, redo, seekReplay],
  ...[startWave, abandonDrill, upgradeScouting],
  ...[purchaseZone, purchaseUpgrade],
  ...[placeBuilding, relocateBuilding, rotateBuilding],
  ...[upgradeStructure, repairStructure, repairAll, salvageStructure],
  ...[placeWallChain, toggleGate, placeTower, upgradeWallRun, demolishWallRun],
  ...[moveHero, useSpecial, unlockHero, upgradeHero, reviveHero],
];

const previewPlan = defineQuery({
  method: "plan.preview",
  summary:
    "What a command would do now: its receipt, or its refusal. It goes through the command's own check.",
  params: z.strictObject({
    method: idSchema.describe("Any command."),
    params: z.unknown().optional().describe("That command's params."),
  }),
  answer: (session, request) => succeed(preview(session, COMMANDS, request)),
});

export const OPERATIONS = [
  ...[liveState, terrain, previewPlan, structureActions, exportSave],
  ...[waveRoutes(COMMANDS), rehearseWave, waveReport, exportReplay, replayTimeline, forkReplay],
  ...COMMANDS,
];

type Defined = (typeof OPERATIONS)[number];

type Worked<Answer> = Answer extends LongWork<infer Value> ? Value : Answer;

/** Each method's params and result. */
export type Methods = {
  [Operation in Defined as Operation["method"]]: {
    params: z.infer<Operation["params"]>;
    result: Operation extends Pick<Query<string, never, infer Answer>, "answer"> ? Worked<Answer> : Receipt;
  };
};

export type Method = keyof Methods;
export type ParamsOf<M extends Method> = Methods[M]["params"];
export type ResultOf<M extends Method> = Methods[M]["result"];
