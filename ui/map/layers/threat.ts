import type { Point, Rect, Side, Snapshot, SpawnArc, TerrainView } from "../../../server/protocol/index.ts";
import { CHEVRON, GLOW } from "../../art/sparks.ts";
import { WAR_BANNER } from "../../art/scenery.ts";
import { centerOf, enclosing, grown } from "../geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { kindAt } from "../ground/fields.ts";
import { type Frame, type Layer, watcher } from "../layer.ts";
import { PALETTE } from "../palette.ts";
import { isOwned } from "../zones.ts";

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

const BANNER_SPACING_METERS = 18;
const ARROW_SPACING_METERS = 16;

/** War banners along each known arc, a haze along each side under pressure, and arrows toward the village. */
export class ThreatLayer implements Layer {
  private readonly sprites: Sprites;
  private readonly shapes = new Shapes();
  readonly objects;
  private readonly changed = watcher();

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.shapes.object, this.sprites.object];
  }

  update({ game, terrain, marks }: Frame): boolean {
    // Routes and studies show the real approach.
    const guessing = game.run.phase === "planning" && !marks.routes && !marks.study;
    if (!this.changed(terrain, game.map, game.waveIntel, guessing && game.zones)) return false;
    const village = enclosing(game.zones.filter(isOwned));
    const drawAll = (): void => {
      for (const threat of threatsIn(game)) {
        if (guessing) this.drawApproach(threat, village);
        if (threat.weight === "known") this.drawArc(threat, terrain);
      }
    };
    this.sprites.refill(() => this.shapes.refill(drawAll));
    return true;
  }

  private drawArc(arc: Threat, terrain: TerrainView): void {
    const style = { fill: tint("#3a0d08", 0.4), stroke: tint(PALETTE.horde, 0.6), width: 1.5, dash: 9 };
    this.shapes.rect(grown(arc, 1), style, Math.min(6, arc.width / 2, arc.height / 2));
    const level = INWARD[arc.side].x === 0;
    const banners = Math.ceil((level ? arc.width : arc.height) / BANNER_SPACING_METERS);
    for (let banner = 0; banner < banners; banner++) {
      const along = (banner + 0.5) / banners;
      const [x, y] = [arc.x + arc.width * (level ? along : 0.5), arc.y + arc.height * (level ? 0.6 : along)];
      const ground = kindAt(terrain, Math.floor(x / terrain.cellMeters), Math.floor(y / terrain.cellMeters));
      if (ground !== "water") this.sprites.add(WAR_BANNER, x, y, { trueFromZoom: 9 });
    }
  }

  private drawApproach(threat: Threat, village: Rect): void {
    const inward = INWARD[threat.side];
    const turn = Math.atan2(inward.y, inward.x);
    const { x, y } = centerOf(threat);
    const length = inward.x === 0 ? threat.width : threat.height;
    const haze = tint("#d8321a", threat.weight === "light" ? 0.22 : 0.42);
    const reach = length * 0.6 + 20;
    this.sprites.add(GLOW, x, y, {
      scale: reach,
      stretch: (threat.weight === "known" ? 36 : 80) / reach,
      turn,
      tint: haze,
    });

    // The arrows reach the village's edge, so that they show however near the camera is.
    const border = centerOf(edgeOf(village, threat.side));
    const gap = (border.x - x) * inward.x + (border.y - y) * inward.y;
    for (const lane of threat.weight === "heavy" ? [-40, 0, 40] : [0]) {
      for (let depth = gap - 10 - Math.abs(lane) / 5; depth > 12; depth -= ARROW_SPACING_METERS) {
        const pose = { scale: 6 - (2 * depth) / gap, turn, tint: tint(PALETTE.horde, 0.75) };
        this.sprites.add(
          CHEVRON,
          x + inward.x * depth + inward.y * lane,
          y + inward.y * depth + inward.x * lane,
          pose,
        );
      }
    }
  }
}
