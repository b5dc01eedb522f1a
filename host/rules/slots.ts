import type { Content } from "../../content/files.ts";
import { type BuildingKind, ZONE_MARGIN_METERS } from "../../content/schemas/structures.ts";
import { clamp, expandRect } from "../common/geometry.ts";
import type { Rect } from "../engine/specs.ts";
import { type ZoneCoordinates, zoneRect } from "../map/dimensions.ts";
import type { Rotation } from "../state/village-schema.ts";
import { isEndgateZone } from "./land.ts";

export interface Slot extends Rect, ZoneCoordinates {
  slotId: string;
  slotClass: string;
}

/** By slot id. */
export function slotsOf(content: Content, zones: readonly ZoneCoordinates[]): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  for (const { zoneX, zoneY } of zones.filter((zone) => !isEndgateZone(zone))) {
    const corner = zoneRect({ zoneX, zoneY });
    for (const { id, slotClass, x, y, width, height } of content.structures.slots) {
      const slotId = `slot:${zoneX}:${zoneY}:${id}`;
      slots.set(slotId, { slotId, zoneX, zoneY, slotClass, x: corner.x + x, y: corner.y + y, width, height });
    }
  }
  return slots;
}

/** Centred on the slot. One that overhangs the slot is pushed in from the zone's margin. */
export function footprintIn(slot: Slot, kind: BuildingKind, rotation: Rotation): Rect {
  const [width, height] = rotation % 180 === 0 ? [kind.width, kind.height] : [kind.height, kind.width];
  const interior = expandRect(zoneRect(slot), -ZONE_MARGIN_METERS);
  return {
    x: clamp(slot.x + Math.floor((slot.width - width) / 2), interior.x, interior.x + interior.width - width),
    y: clamp(
      slot.y + Math.floor((slot.height - height) / 2),
      interior.y,
      interior.y + interior.height - height,
    ),
    width,
    height,
  };
}
