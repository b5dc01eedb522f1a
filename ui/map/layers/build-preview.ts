import type { Rect, Snapshot } from "../../../server/protocol/index.ts";
import { PALETTE } from "../../art/palette.ts";
import { structurePainting } from "../../art/structures.ts";
import { trapPainting } from "../../art/traps.ts";
import { wallPainting } from "../../art/walls.ts";
import { structureKindOf, trapKindOf } from "../../common/catalog-lookup.ts";
import { cellAt, centerOf } from "../../common/geometry.ts";
import type { ToolPreview } from "../../state/map-ui-state.ts";
import type { Atlas } from "../gl/atlas.ts";
import { type Tint, tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";
import { BUILDING_POSE, TOWER_POSE, WALL_POSE } from "./structures.ts";
import { TRAP_POSE } from "./traps.ts";

const GHOST: Tint = tint("#ffffff", 0.8);
const REFUSED_GHOST: Tint = tint("#ff7a6a", 0.55);

/** What the server says a command would build: the player's own tool, and the guide's suggestion. */
export class BuildPreviewLayer implements Layer {
  private readonly shapes = new Shapes();
  private readonly ghosts: Sprites;
  readonly objects;
  private readonly changed = changeDetector();

  constructor(atlas: Atlas) {
    this.ghosts = new Sprites(atlas);
    this.objects = [this.shapes.object, this.ghosts.object];
  }

  update({ game, ui: { toolPreview, guidePreview } }: Frame): boolean {
    if (!this.changed(toolPreview, guidePreview)) return false;
    const drawBoth = (): void => {
      for (const cell of guidePreview?.cells ?? []) {
        this.shapes.rect(cellAt(cell), {
          fill: tint(PALETTE.gold, 0.75),
          stroke: tint(PALETTE.night, 0.4),
          width: 1,
        });
      }
      if (guidePreview?.footprint)
        this.shapes.outline(guidePreview.footprint, { stroke: tint(PALETTE.gold), dash: 10 });
      if (toolPreview && toolPreview.tool.mode !== "power") this.draw(toolPreview, game);
    };
    this.shapes.refill(() => this.ghosts.refill(drawBoth));
    return true;
  }

  private draw({ tool, preview, target, removesGate }: ToolPreview, { catalog, wallPieces }: Snapshot): void {
    const color = preview.ok ? PALETTE.good : PALETTE.bad;
    const ghost = preview.ok ? GHOST : REFUSED_GHOST;
    const style = { fill: tint(color, 0.35), stroke: tint(color), width: 1.5, hatch: preview.ok ? 0 : 8 };
    if (tool.mode === "wall" || tool.mode === "gate" || tool.mode === "trap") {
      const trap = tool.mode === "trap" && trapKindOf(catalog, tool.kind);
      const under =
        tool.mode === "gate" ? wallPieces.find(({ x, y }) => x === target.x && y === target.y) : undefined;
      const [painting, pose] = trap
        ? [trapPainting(trap.look), TRAP_POSE]
        : [
            wallPainting(
              tool.mode === "gate" && !removesGate ? "gate" : "wall",
              under?.tier ?? 1,
              under?.mask ?? 0,
            ),
            WALL_POSE,
          ];
      for (const cell of (preview.cells ?? [target]).toSorted((a, b) => a.y - b.y)) {
        const middle = centerOf(cellAt(cell));
        if (preview.rangeMeters) this.shapes.circle(middle, preview.rangeMeters, { fill: tint(color, 0.12) });
        this.shapes.rect(cellAt(cell), style);
        if (preview.ok) this.ghosts.add(painting, middle.x, middle.y, { ...pose, tint: ghost });
      }
      return;
    }
    const footprint: Rect = preview.footprint ?? target;
    const { x, y } = centerOf(footprint);
    if (preview.rangeMeters) {
      this.shapes.circle({ x, y }, preview.rangeMeters, {
        fill: tint(color, 0.08),
        stroke: tint(color, 0.8),
        dash: 12,
      });
    }
    this.shapes.rect(footprint, style);
    const look = "kind" in tool && structureKindOf(catalog, tool.kind)?.look;
    const pose = tool.mode === "tower" ? TOWER_POSE : BUILDING_POSE;
    const stretch = tool.mode === "build" && tool.rotation >= 180 ? -1 : 1;
    if (look) this.ghosts.add(structurePainting(look, footprint), x, y, { ...pose, stretch, tint: ghost });
  }
}
