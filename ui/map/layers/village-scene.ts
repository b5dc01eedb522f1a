import type { BuildingView, Point, WallPieceView, ZoneView } from "../../../server/protocol/index.ts";
import { clamp } from "../../common/geometry.ts";
import { isOwned } from "../../common/zones.ts";
import { planSettlement, type Settlement } from "../ground/settlement.ts";
import { changeDetector, type Frame, redrawDetector } from "./layer.ts";

const NIGHTFALL_MS = 3000;

const isSameCell = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The village as scenery, for the layers that draw it. `settlement` and `looted` are replaced only when they change. */
export class VillageScene {
  settlement: Settlement = { houses: [], fields: [], props: [], wells: [], windmills: [] };
  /** The ids of the zones that burn, or have burned. */
  looted: ReadonlySet<string> = new Set();
  /** From 0 by day to 1 in a fight. */
  dusk = 0;
  private lastMs: number | null = null;
  private readonly changed = {
    walls: redrawDetector<WallPieceView>((a, b) => isSameCell(a, b) && a.kind === b.kind),
    traps: redrawDetector(isSameCell),
    buildings: redrawDetector<BuildingView>(
      (a, b) => isSameCell(a, b) && a.width === b.width && a.ruined === b.ruined,
    ),
    zones: redrawDetector<ZoneView>((a, b) => a.zoneId === b.zoneId && isOwned(a) === isOwned(b)),
    land: changeDetector(),
    looted: changeDetector(),
  };

  update({ game, terrain, ui, nowMs, reducedMotion }: Frame): void {
    const { changed } = this;
    const changes = [
      changed.walls(game.wallPieces),
      changed.traps(game.traps),
      changed.buildings(game.buildings),
      changed.zones(game.zones),
      changed.land(terrain, game.run.currentWave),
    ];
    if (changes.includes(true)) this.settlement = planSettlement(game, terrain, game.run.currentWave);

    const looted = ui.looting.filter(({ share }) => share === 1).map(({ zoneId }) => zoneId);
    if (changed.looted(...looted)) this.looted = new Set(looted);

    const step = this.lastMs === null || reducedMotion ? 1 : (nowMs - this.lastMs) / NIGHTFALL_MS;
    this.dusk = clamp(game.run.phase === "combat" ? 1 : 0, this.dusk - step, this.dusk + step);
    this.lastMs = nowMs;
  }
}
