/** Every operation of the game, and the types that follow from their definitions. */
import { z } from "zod";
import { terrain } from "../map/operations.ts";
import { exportReplay, forkReplay, replayTimeline, seekReplay } from "../replay/operations.ts";
import { moveCharacter, useSpecial } from "../roster/orders.ts";
import { reviveCharacter, unlockCharacter, upgradeCharacter } from "../roster/training.ts";
import { redo, regenerateMap, setSpeed, startRun, undo } from "../run/operations.ts";
import { exportSave, loadSave } from "../saves/operations.ts";
import { liveState, structureActions } from "../snapshot/operations.ts";
import { placeBuilding, relocateBuilding, rotateBuilding } from "../village/placement.ts";
import { purchaseUpgrade } from "../village/upgrades.ts";
import { repairAll, repairStructure, salvageStructure, upgradeStructure } from "../village/upkeep.ts";
import { purchaseZone } from "../village/zones.ts";
import { placeWallChain } from "../walls/chain.ts";
import { demolishWallRun, toggleGate, upgradeWallRun } from "../walls/runs.ts";
import { placeTower } from "../walls/towers.ts";
import { rehearseWave, waveReport, waveRoutes } from "../war-table/operations.ts";
import { abandonDrill, startWave, upgradeScouting } from "../waves/operations.ts";
import { defineQuery, type LongWork, type Query } from "./operation.ts";
import { identifier } from "./params.ts";
import type { Receipt } from "./receipt.ts";
import { grant } from "./refusal.ts";
import { preview } from "./router.ts";

export const COMMANDS = [
  ...[startRun, setSpeed, regenerateMap, loadSave, undo, redo, seekReplay],
  ...[startWave, abandonDrill, upgradeScouting],
  ...[purchaseZone, purchaseUpgrade],
  ...[placeBuilding, relocateBuilding, rotateBuilding],
  ...[upgradeStructure, repairStructure, repairAll, salvageStructure],
  ...[placeWallChain, toggleGate, placeTower, upgradeWallRun, demolishWallRun],
  ...[moveCharacter, useSpecial, unlockCharacter, upgradeCharacter, reviveCharacter],
];

const previewPlan = defineQuery({
  method: "plan.preview",
  summary:
    "What a command would do now: its receipt, or its refusal. It goes through the command's own check.",
  params: z.strictObject({
    method: identifier.describe("Any command."),
    params: z.unknown().optional().describe("That command's params."),
  }),
  answer: (session, request) => grant(preview(session, COMMANDS, request)),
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
