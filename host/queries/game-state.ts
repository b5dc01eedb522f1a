import { z } from "zod";
import { findOperation, requiredRoleOf } from "../commands/check-command.ts";
import { defineQuery, NO_PARAMS } from "../commands/define-operation.ts";
import { previewCommand } from "../commands/preview.ts";
import { COMMANDS } from "../commands/registry.ts";
import { findStructure, structureIdSchema } from "../commands/upgrade-repair-salvage.ts";
import { deepCopy } from "../common/plain-data.ts";
import { isRefusal, succeed } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import { saveOf } from "../formats/save.ts";
import { buildSnapshot } from "../views/snapshot.ts";
import { structureActionsOf } from "../views/structures.ts";

export const liveState = defineQuery({
  method: "state.live",
  summary: "The root snapshot.",
  params: NO_PARAMS,
  answer: (session) => succeed(deepCopy(buildSnapshot(session))),
});

export const structureActions = defineQuery({
  method: "building.actions",
  summary: "What can be done to a building, tower or wall piece, each with its price or its refusal.",
  params: z.strictObject({ buildingId: structureIdSchema }),
  answer(session, { buildingId }) {
    const structure = findStructure(session.context, buildingId);
    return isRefusal(structure) ? structure : succeed(structureActionsOf(session, structure));
  },
});

export const exportSave = defineQuery({
  method: "save.export",
  summary: "The run as plain JSON.",
  params: NO_PARAMS,
  phases: ["planning"],
  // A save shows what scouting hides, and is the players' own.
  role: "player",
  answer: (session) => succeed(deepCopy(saveOf(session, session.tick))),
});

export const previewPlan = defineQuery({
  method: "plan.preview",
  summary:
    "What a command would do now: its receipt, or its refusal. It goes through the command's own check.",
  params: z.strictObject({
    method: idSchema.describe("Any command."),
    params: z.unknown().optional().describe("That command's params."),
  }),
  roleFor: (request, run) => requiredRoleOf(findOperation(COMMANDS, request.method), request.params, run),
  answer: (session, request) => succeed(previewCommand(session, request)),
});
