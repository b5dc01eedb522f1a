import { z } from "zod";
import { quote } from "../../content/validation.ts";
import { refuse } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import { offeredRelics } from "../rules/relics.ts";
import { definePlanningCommand } from "./define-operation.ts";

export const chooseRelic = definePlanningCommand({
  method: "relic.choose",
  summary: "Take one of the relics on offer, for the rest of the run. An offer waits until it is taken.",
  params: z.strictObject({ relicId: idSchema.describe("From `relicOffer.choices`.") }),
  check(context, { relicId }) {
    const relic = context.content.relics?.relics.find(({ id }) => id === relicId);
    if (!relic) return refuse("unknown_id", `There is no relic ${quote(relicId)}.`);
    if (context.run.relics.includes(relicId))
      return refuse("already_owned", `You hold ${relic.name} already.`);
    const offer = offeredRelics(context);
    if (offer.includes(relic)) return { price: 0, relicId };
    return refuse(
      "not_offered",
      offer.length > 0 ? `${relic.name} is not on offer.` : "No relic is on offer.",
    );
  },
  apply: (run, { relicId }) => ({ ...run, relics: [...run.relics, relicId] }),
});
