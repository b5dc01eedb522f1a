import { z } from "zod";
import { defineQuery, NO_PARAMS } from "../router/operation.ts";
import { grant, isRefusal } from "../router/refusal.ts";
import { buildingId, findSite } from "../village/upkeep.ts";
import { project } from "./project.ts";
import { copyOf } from "./sharing.ts";
import { actionsOn } from "./structures.ts";

export const liveState = defineQuery({
  method: "state.live",
  summary: "The root snapshot.",
  params: NO_PARAMS,
  answer: (session) => grant(copyOf(project(session))),
});

export const structureActions = defineQuery({
  method: "building.actions",
  summary: "What can be done to a building, tower or wall piece, each with its price or its refusal.",
  params: z.strictObject({ buildingId }),
  answer(session, { buildingId }) {
    const site = findSite(session.realm, buildingId);
    return isRefusal(site) ? site : grant(actionsOn(session, site));
  },
});
