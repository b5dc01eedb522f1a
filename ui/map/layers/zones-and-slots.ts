import type { ZoneState } from "../../../server/protocol/index.ts";
import { PALETTE } from "../../art/palette.ts";
import { structureKindOf } from "../../common/catalog-lookup.ts";
import { contains, inflate } from "../../common/geometry.ts";
import { tint } from "../gl/material.ts";
import { Shapes, type ShapeStyle } from "../gl/shapes.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const ZONE_STYLES: Partial<Record<ZoneState, ShapeStyle>> = {
  purchasable: { fill: tint(PALETTE.gold, 0.2), stroke: tint(PALETTE.gold), width: 2.5 },
  unaffordable: { fill: tint(PALETTE.night, 0.15), stroke: tint(PALETTE.chalk, 0.6), dash: 10 },
  locked: { fill: tint(PALETTE.night, 0.3) },
  blocked: { fill: tint(PALETTE.night, 0.6), hatch: 14 },
};

const FITTING_SLOT: ShapeStyle = { fill: tint(PALETTE.gold, 0.22), stroke: tint(PALETTE.gold), width: 1.5 };
const SPARE_SLOT: ShapeStyle = {
  fill: tint(PALETTE.night, 0.12),
  stroke: tint(PALETTE.chalk, 0.25),
  width: 1,
  dash: 6,
};

const LOOTED_ZONE: ShapeStyle = { fill: tint("#24080a", 0.2), stroke: tint(PALETTE.bad, 0.45), hatch: 18 };

/** The zones on offer, those being looted, and the free building slots. */
export class ZonesAndSlotsLayer implements Layer {
  private readonly shapes = new Shapes();
  readonly objects = [this.shapes.object];
  private readonly changed = changeDetector();

  update({ game, ui: { tool, looting } }: Frame): boolean {
    const buying = tool.mode === "zone_buy";
    const slotClass = tool.mode === "build" && structureKindOf(game.catalog, tool.kind)?.slotClass;
    if (!this.changed(buying && game.zones, slotClass, game.slots, game.map, game.run.phase, looting))
      return false;
    this.shapes.refill(() => {
      for (const { zoneId, share } of looting) {
        const zone = game.zones.find((it) => it.zoneId === zoneId);
        const threatened = { stroke: tint(PALETTE.bad, 0.15 + 0.6 * share), dash: 12 };
        if (zone) this.shapes.rect(inflate(zone, -0.8), share === 1 ? LOOTED_ZONE : threatened, 1.5);
      }
      if (game.run.phase === "combat") return;
      this.shapes.outline(game.map.envelope, {
        stroke: tint(PALETTE.chalk, buying ? 0.6 : 0.16),
        width: 1.5,
        dash: 14,
      });
      for (const zone of buying ? game.zones : []) {
        const style = ZONE_STYLES[zone.state];
        if (style && contains(game.map.envelope, zone)) this.shapes.rect(inflate(zone, -0.8), style, 1.5);
      }
      for (const slot of slotClass ? game.slots : []) {
        if (slot.state === "free")
          this.shapes.rect(slot, slot.slotClass === slotClass ? FITTING_SLOT : SPARE_SLOT, 0.6);
      }
    });
    return true;
  }
}
