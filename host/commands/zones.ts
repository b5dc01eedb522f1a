import { z } from "zod";
import { type Refusal, refuse } from "../common/result.ts";
import { isWithin, type ZoneCoordinates, zoneId, zoneRect } from "../map/dimensions.ts";
import { bordersAnyZone, envelopeAfter, zonePrice, zonesBought } from "../rules/land.ts";
import { layoutOf } from "../rules/structure-index.ts";
import { type RunContext, withVillage } from "../state/run.ts";
import { definePlanningCommand } from "./define-operation.ts";

export const purchaseZone = definePlanningCommand({
  method: "village.zone.purchase",
  summary: "Buy a zone that borders owned land.",
  params: z.strictObject({ zoneX: z.int(), zoneY: z.int() }),
  milestone: "bought_zone",
  check: (context, zone) =>
    zoneRefusal(context, zone) ?? {
      price: zonePrice(context.content, zonesBought(context.run.village)),
      footprint: zoneRect(zone),
      zone,
    },
  apply: (run, { zone }) => withVillage(run, { zones: [...run.village.zones, zone] }),
});

function zoneRefusal(context: RunContext, zone: ZoneCoordinates): Refusal | null {
  const { owned } = layoutOf(context);
  if (owned.has(zoneId(zone))) return refuse("already_owned", "This land is yours.");
  if (context.map.blockedZones.has(zoneId(zone))) {
    return refuse("blocked_terrain", "Rock, deep water or thick forest makes this land useless.");
  }
  if (!isWithin(zone, envelopeAfter(context.content, zonesBought(context.run.village)))) {
    return refuse("outside_envelope", "This is wilderness. Buying nearer land widens your reach.");
  }
  return bordersAnyZone(zone, owned) ? null : refuse("not_adjacent", "This land does not border yours.");
}
