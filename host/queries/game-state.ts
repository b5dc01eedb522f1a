import { z } from "zod";
import { defineQuery, NO_PARAMS } from "../commands/define.ts";
import { findStructure, structureIdSchema } from "../commands/upkeep.ts";
import { deepCopy } from "../common/plain-data.ts";
import { isRefusal, succeed } from "../common/result.ts";
import { buildSnapshot } from "../views/snapshot.ts";
import { actionsOn } from "../views/structures.ts";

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
    return isRefusal(structure) ? structure : succeed(actionsOn(session, structure));
  },
});
