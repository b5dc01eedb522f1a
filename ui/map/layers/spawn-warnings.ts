import type { CampfireView, Point, Rect, Side, Snapshot } from "../../../server/protocol/index.ts";
import type { SpawnArc, TerrainView } from "../../../server/protocol/index.ts";
import { FLAMES, PUFF } from "../../art/fire.ts";
import { PALETTE } from "../../art/palette.ts";
import { CHEVRON, GLOW } from "../../art/particles.ts";
import { WAR_BANNER } from "../../art/scenery.ts";
import { centerOf, inflate, unionOf } from "../../common/geometry.ts";
import { isOwned } from "../../common/zones.ts";
import type { Atlas } from "../gl/atlas.ts";
import { light, tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { terrainKindAt } from "../ground/terrain-masks.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const INWARD: Record<Side, Point> = {
  north: { x: 0, y: 1 },
  east: { x: -1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: 1, y: 0 },
};

/** Where the horde is expected. A vague warning is a whole side of the perimeter. */
export interface SpawnWarning extends SpawnArc {
  weight: "light" | "heavy" | "known";
}

function edgeOf({ x, y, width, height }: Rect, side: Side): Rect {
  if (side === "north" || side === "south")
    return { x, y: side === "north" ? y : y + height, width, height: 0 };
  return { x: side === "west" ? x : x + width, y, width: 0, height };
}

export function spawnWarningsOf({ run, map, waveIntel }: Snapshot): SpawnWarning[] {
  // A Tide is on the field from the horn, so nothing enters.
  if (run.phase === "combat" && waveIntel.isTide) return [];
  const arcs = run.phase === "combat" ? map.edgeSpawnArcs : waveIntel.knownSpawnArcs;
  if (arcs.length > 0 || run.phase === "combat") return arcs.map((arc) => ({ ...arc, weight: "known" }));
  return (Object.keys(INWARD) as Side[]).flatMap((side) => {
    const weight = waveIntel.pressure[side];
    return weight === "none" ? [] : [{ ...edgeOf(map.perimeter, side), side, weight }];
  });
}

/** Once the horn has sounded, the horde itself shows where its camps are. */
export const campfiresOf = ({ run, waveIntel }: Snapshot): readonly CampfireView[] =>
  run.phase === "planning" ? waveIntel.campfires : [];

const BANNER_SPACING_METERS = 18;
const ARROW_SPACING_METERS = 16;

/** War banners along each known arc, a haze along each side under pressure, arrows toward the village, and a Tide's fires. */
export class SpawnWarningLayer implements Layer {
  private readonly sprites: Sprites;
  private readonly shapes = new Shapes();
  readonly objects;
  private readonly changed = changeDetector();

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.shapes.object, this.sprites.object];
  }

  update({ game, terrain, ui }: Frame): boolean {
    // Routes and studies show the real approach.
    const guessing = game.run.phase === "planning" && !ui.routes && !ui.report;
    if (!this.changed(terrain, game.map, game.waveIntel, guessing && game.zones)) return false;
    const village = unionOf(game.zones.filter(isOwned));
    const drawAll = (): void => {
      for (const warning of spawnWarningsOf(game)) {
        if (guessing) this.drawApproach(warning, village);
        if (warning.weight === "known") this.drawArc(warning, terrain);
      }
      this.drawCamps(campfiresOf(game));
    };
    this.sprites.refill(() => this.shapes.refill(drawAll));
    return true;
  }

  /** Trampled ground as wide as the camp, lit by its fire. */
  private drawCamps(fires: readonly CampfireView[]): void {
    for (const { x, y, radiusMeters } of fires)
      this.sprites.add(PUFF, x, y, { scale: radiusMeters * 1.5, turn: x * y, tint: tint("#2a0f0a", 0.75) });
    for (const { x, y, radiusMeters } of fires) {
      this.sprites.add(GLOW, x, y, { scale: radiusMeters * 1.3, tint: light("#ff6a1e", 0.55) });
      const flame = FLAMES[(x + y) % FLAMES.length];
      if (flame) this.sprites.add(flame, x, y, { scale: 2, trueFromZoom: 7 });
    }
  }

  private drawArc(arc: SpawnWarning, terrain: TerrainView): void {
    const style = { fill: tint("#3a0d08", 0.4), stroke: tint(PALETTE.horde, 0.6), width: 1.5, dash: 9 };
    this.shapes.rect(inflate(arc, 1), style, Math.min(6, arc.width / 2, arc.height / 2));
    const level = INWARD[arc.side].x === 0;
    const banners = Math.ceil((level ? arc.width : arc.height) / BANNER_SPACING_METERS);
    for (let banner = 0; banner < banners; banner++) {
      const along = (banner + 0.5) / banners;
      const [x, y] = [arc.x + arc.width * (level ? along : 0.5), arc.y + arc.height * (level ? 0.6 : along)];
      const ground = terrainKindAt(
        terrain,
        Math.floor(x / terrain.cellMeters),
        Math.floor(y / terrain.cellMeters),
      );
      if (ground !== "water") this.sprites.add(WAR_BANNER, x, y, { trueFromZoom: 9 });
    }
  }

  private drawApproach(warning: SpawnWarning, village: Rect): void {
    const inward = INWARD[warning.side];
    const turn = Math.atan2(inward.y, inward.x);
    const { x, y } = centerOf(warning);
    const length = inward.x === 0 ? warning.width : warning.height;
    const haze = tint("#d8321a", warning.weight === "light" ? 0.22 : 0.42);
    const reach = length * 0.6 + 20;
    this.sprites.add(GLOW, x, y, {
      scale: reach,
      stretch: (warning.weight === "known" ? 36 : 80) / reach,
      turn,
      tint: haze,
    });

    // The arrows reach the village's edge, so that they show however near the camera is.
    const border = centerOf(edgeOf(village, warning.side));
    const gap = (border.x - x) * inward.x + (border.y - y) * inward.y;
    for (const lane of warning.weight === "heavy" ? [-40, 0, 40] : [0]) {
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
