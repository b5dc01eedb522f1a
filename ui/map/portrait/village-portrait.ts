import type { Rect, Snapshot, TerrainView } from "../../../server/protocol/index.ts";
import { ENDGATE_DAIS } from "../../art/endgate.ts";
import { blankCanvas, box } from "../../art/pen.ts";
import { cellAt, centerOf, inflate, unionOf } from "../../common/geometry.ts";
import { addSettlement } from "../ground/settlement-sprites.ts";
import { planSettlement } from "../ground/settlement.ts";
import { addStoneRing, endgateScale } from "../layers/endgate.ts";
import { addBuildings, addWalls } from "../layers/structures.ts";
import { addTraps } from "../layers/traps.ts";
import { addHearthSmoke, addSails, addVillagers, MIDDAY_SECONDS } from "../layers/village-life.ts";
import { CanvasSprites } from "./canvas-sprites.ts";
import { paintFlatGround } from "./flat-ground.ts";
import { villageAt } from "./growth.ts";

/** It shows all the defences with a margin, and at least this much round the Endgate. */
const [MARGIN_METERS, LEAST_REACH_METERS] = [10, 34];
const OWNED_LAND = "#d8e86a24";

/** The village by day on a 2D canvas, at any point of its growth. It needs no WebGL and no camera. */
export class VillagePortrait {
  private readonly ground: HTMLCanvasElement;
  private readonly sprites: CanvasSprites;
  private readonly zoom: number;
  /** From metres to pixels. */
  private readonly transform: DOMMatrix;

  /** The defences are fitted into `frame`, in pixels, and the land fills the rest of the canvas. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly game: Snapshot,
    private readonly terrain: TerrainView,
    frame: Rect = { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height },
  ) {
    const core = inflate(game.objective.footprint, LEAST_REACH_METERS - MARGIN_METERS);
    const subject = inflate(
      unionOf([core, ...game.buildings, ...game.wallPieces.map(cellAt)]),
      MARGIN_METERS,
    );
    const zoom = Math.min(frame.width / subject.width, frame.height / subject.height);
    const [middle, pixel] = [centerOf(subject), centerOf(frame)];
    const { width, height } = context.canvas;
    const sight = {
      x: middle.x - pixel.x / zoom,
      y: middle.y - pixel.y / zoom,
      width: width / zoom,
      height: height / zoom,
    };
    this.zoom = zoom;
    this.transform = new DOMMatrix().scale(zoom).translate(-sight.x, -sight.y);
    this.sprites = new CanvasSprites(context, zoom);
    const ground = blankCanvas(width, height);
    ground.setTransform(this.transform);
    paintFlatGround(ground, terrain, sight, zoom);
    this.ground = ground.canvas;
  }

  /** `progress` runs from 0, the first day, to 1, which is now. */
  paint(progress: number): void {
    const { context, sprites, game } = this;
    const village = villageAt(game, progress);
    const { objective } = village;
    const settlement = planSettlement(village, this.terrain, village.wave);
    const seconds = MIDDAY_SECONDS + 30 * progress;
    const scale = endgateScale(this.zoom);

    context.drawImage(this.ground, 0, 0);
    context.save();
    context.setTransform(this.transform);
    context.fillStyle = OWNED_LAND;
    context.fill(
      new Path2D(village.zones.map(({ x, y, width, height }) => box(x, y, width, height)).join("")),
    );
    addSettlement(sprites, settlement, new Set());
    addTraps(sprites, village.traps, game.catalog);
    for (const house of settlement.houses) addVillagers(sprites, house, seconds, null);
    for (const house of settlement.houses) addHearthSmoke(sprites, house, seconds);
    for (const mill of settlement.windmills) addSails(sprites, mill, seconds);
    sprites.add(ENDGATE_DAIS, objective.x, objective.y, { scale });
    addStoneRing(sprites, objective, { scale, glow: 1, seconds });
    addWalls(sprites, village.wallPieces, objective);
    addBuildings(sprites, village.buildings, game.catalog, objective);
    context.restore();
  }
}
