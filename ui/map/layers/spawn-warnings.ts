import type { CampfireView, Point, Rect, Side, Snapshot } from "../../../server/protocol/index.ts";
import type { SpawnArc, TerrainView } from "../../../server/protocol/index.ts";
import { FLAMES, MURK, PUFF } from "../../art/fire.ts";
import { PALETTE } from "../../art/palette.ts";
import { CHEVRON, GLOW } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { WAR_BANNER } from "../../art/scenery.ts";
import { centerOf, clamp, unionOf } from "../../common/geometry.ts";
import { isOwned } from "../../common/zones.ts";
import type { Atlas } from "../gl/atlas.ts";
import { light, tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import { terrainKindAt } from "../ground/terrain-masks.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";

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
/** The murk over an entrance lifts in this time once the last goblin is in. */
const MURK_LIFTS_MS = 1500;
const ARROW_SPACING_METERS = 16;

/** Murk and war banners on each known arc, a haze along each side under pressure, arrows toward the village, and a Tide's fires. */
export class SpawnWarningLayer implements Layer {
  private readonly sprites: Sprites;
  readonly objects;
  private readonly changed = changeDetector();
  private readonly clock = new BattleClock();
  private enteringAtMs = -Infinity;

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.sprites.object];
  }

  update(frame: Frame): boolean {
    const { game, terrain, ui } = frame;
    const clockMs = this.clock.ms(frame);
    if (game.run.phase === "planning" || game.run.queuedEnemies > 0) this.enteringAtMs = clockMs;
    const murk = Math.max(0, 1 - (clockMs - this.enteringAtMs) / MURK_LIFTS_MS);
    // Routes and studies show the real approach.
    const guessing = game.run.phase === "planning" && !ui.routes && !ui.report;
    if (!this.changed(terrain, game.map, game.waveIntel, guessing && game.zones, murk)) return false;
    const village = unionOf(game.zones.filter(isOwned));
    const drawAll = (): void => {
      for (const warning of spawnWarningsOf(game)) {
        if (guessing) this.drawApproach(warning, village);
        if (warning.weight === "known" && murk > 0) this.drawMurk(warning, murk);
        if (warning.weight === "known") this.drawBanners(warning, terrain);
      }
      this.drawCamps(campfiresOf(game));
    };
    this.sprites.refill(drawAll);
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

  /** An entrance is a rectangle. Billows of uneven size break up its outline, and the horde walks out of them. */
  private drawMurk({ x, y, width, height }: SpawnWarning, opacity: number): void {
    const size = clamp(Math.min(width, height) * 0.3, 6, 18);
    const [columns, rows] = [Math.ceil(width / size), Math.ceil(height / size)];
    for (let billow = 0; billow < (columns + 1) * (rows + 1); billow++) {
      const [column, row] = [billow % (columns + 1), Math.floor(billow / (columns + 1))];
      const isOnEdge = column % columns === 0 || row % rows === 0;
      const chance = (salt: number): number => randomAt(x + y, billow, salt);
      const place = {
        x: x + (width * column) / columns + (chance(1) - 0.5) * size * 1.3,
        y: y + (height * row) / rows + (chance(2) - 0.5) * size * 1.3,
      };
      this.sprites.add(MURK, place.x, place.y, {
        scale: size * (0.9 + 1.5 * chance(3) ** 2),
        turn: chance(4) - 0.5,
        stretch: chance(5) < 0.5 ? 1 : -1,
        tint: tint("#ffffff", opacity * (isOnEdge ? 0.95 : 0.3)),
      });
    }
  }

  private drawBanners(arc: SpawnWarning, terrain: TerrainView): void {
    const level = INWARD[arc.side].x === 0;
    const banners = Math.ceil((level ? arc.width : arc.height) / BANNER_SPACING_METERS);
    for (let banner = 0; banner < banners; banner++) {
      const along = (banner + 0.1 + 0.8 * randomAt(arc.x, arc.y, banner)) / banners;
      const deep = randomAt(arc.y, arc.x, banner);
      const [x, y] = [
        arc.x + arc.width * (level ? along : deep),
        arc.y + arc.height * (level ? deep : along),
      ];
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
