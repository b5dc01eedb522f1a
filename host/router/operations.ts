/** Every operation of the game, and the types that follow from their definitions. */
import { z } from "zod";
import type { SlowAnswer, Query } from "../commands/define-operation.ts";
import type { Receipt } from "../commands/receipt-types.ts";
import { COMMANDS } from "../commands/registry.ts";
import { exportSave, liveState, previewPlan, structureActions } from "../queries/game-state.ts";
import { exportReplay, forkReplay, replayTimeline } from "../queries/replay.ts";
import { mapTerrain } from "../queries/terrain.ts";
import { rehearseWave, waveReport, waveRoutes } from "../queries/waves.ts";

export const OPERATIONS = [
  ...[liveState, mapTerrain, previewPlan, structureActions, exportSave],
  ...[waveRoutes, rehearseWave, waveReport, exportReplay, replayTimeline, forkReplay],
  ...COMMANDS,
];

type Defined = (typeof OPERATIONS)[number];

type Resolved<Answer> = Answer extends SlowAnswer<infer Value> ? Value : Answer;

/** Each method's params and result. */
export type Methods = {
  [Operation in Defined as Operation["method"]]: {
    params: z.infer<Operation["params"]>;
    result: Operation extends Pick<Query<string, never, infer Answer>, "answer"> ? Resolved<Answer> : Receipt;
  };
};

export type Method = keyof Methods;
export type ParamsOf<M extends Method> = Methods[M]["params"];
export type ResultOf<M extends Method> = Methods[M]["result"];

/** The methods of a table whose params may be left out. */
export type MethodWithoutParams<Table extends Record<keyof Table, { params: unknown }> = Methods> = {
  [M in keyof Table]: Record<never, never> extends Table[M]["params"] ? M : never;
}[keyof Table];

/** A name of the type `string`, known only at run time. A literal is refused, so that a misspelt one cannot pass as this. */
export type RunTimeMethod<Name extends string> = string extends Name ? Name : never;
