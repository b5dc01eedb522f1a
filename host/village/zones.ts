import { z } from "zod";
import { isWithin, type ZoneAt, zoneId, zoneRect } from "../map/geometry.ts";
import { definePlan } from "../router/operation.ts";
import { type Refusal, refuse } from "../router/refusal.ts";
import { type Realm, withVillage } from "../run/run.ts";
import { borders, envelopeAfter, purchasesOf, zonePrice } from "./land.ts";
import { layoutOf } from "./layout.ts";

export const purchaseZone = definePlan({
  method: "village.zone.purchase",
  summary: "Buy a zone that borders owned land.",
  params: z.strictObject({ zoneX: z.int(), zoneY: z.int() }),
  milestone: "bought_zone",
  check: (realm, zone) =>
    zoneRefusal(realm, zone) ?? {
      price: zonePrice(realm.content, purchasesOf(realm.run.village)),
      footprint: zoneRect(zone),
      zone,
    },
  apply: (run, { zone }) => withVillage(run, { zones: [...run.village.zones, zone] }),
});

function zoneRefusal(realm: Realm, zone: ZoneAt): Refusal | null {
  const { owned } = layoutOf(realm);
  if (owned.has(zoneId(zone))) return refuse("already_owned", "This land is yours.");
  if (realm.map.blockedZones.has(zoneId(zone))) {
    return refuse("blocked_terrain", "Rock, deep water or thick forest makes this land useless.");
  }
  if (!isWithin(zone, envelopeAfter(realm.content, purchasesOf(realm.run.village)))) {
    return refuse("outside_envelope", "This is wilderness. Buying nearer land widens your reach.");
  }
  return borders(zone, owned) ? null : refuse("not_adjacent", "This land does not border yours.");
}
