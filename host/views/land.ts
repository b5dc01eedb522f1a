import { checkCommand } from "../commands/check-command.ts";
import { purchaseZone } from "../commands/zones.ts";
import { isRefusal, type Reason } from "../common/result.ts";
import { ALL_ZONES, zoneId, zoneRect } from "../map/dimensions.ts";
import { isEndgateZone, perimeterAfter, zonePrice, zonesBought } from "../rules/land.ts";
import type { Slot } from "../rules/slots.ts";
import { isBuiltOn, type Layout } from "../rules/structure-index.ts";
import type { GameState } from "../session/game-state.ts";
import type { SlotView, ZoneState, ZoneView } from "./village-types.ts";

const STATE_BY_REASON: Partial<Record<Reason, ZoneState>> = {
  already_owned: "owned_buildable",
  insufficient_energy: "unaffordable",
  not_adjacent: "locked",
  outside_envelope: "wilderness",
  blocked_terrain: "blocked",
};

export function zoneViews(game: GameState, exposure: ReadonlyMap<string, number>): ZoneView[] {
  const { content, map, run } = game;
  const purchases = zonesBought(run.village);
  const price = zonePrice(content, purchases);
  const impact = perimeterAfter(content, purchases + 1).y - perimeterAfter(content, purchases).y;

  return ALL_ZONES.map((zone) => {
    const id = zoneId(zone);
    const verdict = checkCommand(game, purchaseZone, zone);
    const refusal = isRefusal(verdict) ? verdict : null;
    const state = (refusal && STATE_BY_REASON[refusal.reason]) ?? "purchasable";
    const owned = state === "owned_buildable";
    return {
      zoneId: id,
      ...zone,
      ...zoneRect(zone),
      state: isEndgateZone(zone) ? "owned_reserved" : state,
      reason: refusal?.reason ?? "available",
      message: refusal?.message ?? `This land can be yours for ${price} energy.`,
      price: owned ? 0 : price,
      traits: (map.traits.get(id) ?? []).map((trait) => trait.id),
      threatExposure: exposure.get(id) ?? 0,
      perimeterImpact: owned ? 0 : impact,
    };
  });
}

export function slotView(layout: Layout, slot: Slot): SlotView {
  const isOccupied = layout.buildingInSlot.has(slot.slotId);
  return { ...slot, state: isOccupied ? "occupied" : isBuiltOn(layout, slot) ? "reserved" : "free" };
}
