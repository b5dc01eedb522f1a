import type { Point, Rect, Side, Snapshot, SpawnArc } from "../../../server/protocol/index.ts";
import { CHEVRON, GLOW } from "../../art/sparks.ts";
import { centerOf, grown } from "../geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { type Frame, type Layer, watcher } from "../layer.ts";
import { PALETTE } from "../palette.ts";

const INWARD: Record<Side, Point> = {
  north: { x: 0, y: 1 },
  east: { x: -1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: 1, y: 0 },
};

/** Where the horde is expected. A vague threat is a whole side of the perimeter. */
export interface Threat extends SpawnArc {
  weight: "light" | "heavy" | "known";
}

function edgeOf({ x, y, width, height }: Rect, side: Side): Rect {
  if (side === "north" || side === "south")
    return { x, y: side === "north" ? y : y + height, width, height: 0 };
  return { x: side === "west" ? x : x + width, y, width: 0, height };
}

export function threatsIn({ run, map, waveIntel }: Snapshot): Threat[] {
  const arcs = run.phase === "combat" ? map.edgeSpawnArcs : waveIntel.knownSpawnArcs;
  if (arcs.length > 0 || run.phase === "combat") return arcs.map((arc) => ({ ...arc, weight: "known" }));
  return (Object.keys(INWARD) as Side[]).flatMap((side) => {
    const weight = waveIntel.pressure[side];
    return weight === "none" ? [] : [{ ...edgeOf(map.perimeter, side), side, weight }];
  });
}

/** Spawn arcs, or a haze along each side under pressure, with arrows that lead toward the village. */
export class ThreatLayer implements Layer {
  private readonly sprites: Sprites;
  private readonly shapes = new Shapes();
  readonly objects;
  private readonly changed = watcher();

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.sprites.object, this.shapes.object];
  }

  update({ game }: Frame): boolean {
    if (!this.changed(game.map, game.waveIntel, game.run.phase)) return false;
    const drawAll = (): void =>
      threatsIn(game).forEach((threat) => this.draw(threat, game.run.phase === "planning"));
    this.sprites.refill(() => this.shapes.refill(drawAll));
    return true;
  }

  private draw(threat: Threat, planning: boolean): void {
    const inward = INWARD[threat.side];
    const turn = Math.atan2(inward.y, inward.x);
    const { x, y } = centerOf(threat);
    const length = inward.x === 0 ? threat.width : threat.height;
    if (threat.weight === "known") {
      const style = {
        fill: tint(PALETTE.horde, planning ? 0.5 : 0.16),
        stroke: tint(PALETTE.horde, planning ? 0.9 : 0.45),
        hatch: 12,
      };
      this.shapes.rect(grown(threat, 1), style, 1);
    }
    if (!planning) return;
    const haze = tint("#d8321a", threat.weight === "light" ? 0.22 : 0.42);
    const reach = length * 0.6 + 20;
    this.sprites.add(GLOW, x, y, {
      scale: reach,
      stretch: (threat.weight === "known" ? 36 : 64) / reach,
      turn,
      tint: haze,
    });
    const lanes = threat.weight === "heavy" ? [-0.22, 0, 0.22] : [0];
    for (const lane of lanes) {
      for (let step = 0; step < 4; step++) {
        const depth = 22 + step * 15;
        const at = {
          x: x + inward.x * depth + inward.y * lane * length,
          y: y + inward.y * depth + inward.x * lane * length,
        };
        this.sprites.add(CHEVRON, at.x, at.y, {
          scale: 8,
          turn,
          tint: tint(PALETTE.horde, 0.85 - step * 0.12),
        });
      }
    }
  }
}
