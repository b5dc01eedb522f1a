import type { BuildingView, CatalogView, Point, WallPieceView } from "../../../server/protocol/index.ts";
import { ruinPainting } from "../../art/buildings.ts";
import { healthColor, PALETTE } from "../../art/palette.ts";
import { type Painting, randomAt } from "../../art/pen.ts";
import { rankOf, structurePainting } from "../../art/structures.ts";
import { SILENCE_MARK } from "../../art/towers.ts";
import { crackPainting, rubblePainting, STRAIN_CRACKS, WALL_SHADOW, wallPainting } from "../../art/walls.ts";
import { structureKindOf } from "../../common/catalog-lookup.ts";
import { centerOf } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { type SpritePose, Sprites } from "../gl/sprites.ts";
import type { SpriteSink } from "../ground/sprite-sink.ts";
import { changeDetector, type Frame, type Layer, redrawDetector } from "./layer.ts";
import { pushAt } from "./strain.ts";

export const WALL_POSE: SpritePose = { trueFromZoom: 8 };
const GATE_POSE: SpritePose = { trueFromZoom: 9 };
export const TOWER_POSE: SpritePose = { trueFromZoom: 7.5 };
export const BUILDING_POSE: SpritePose = { trueFromZoom: 2.5 };

const SILENCED = tint("#8f78c4");
const CRACKS = [null, crackPainting(false), crackPainting(true)];

/** What a piece's picture depends on, as one number; most blows leave it the same. */
const wearOf = ({ hp, maxHp, breached }: WallPieceView): number =>
  breached ? 3 : hp < maxHp * 0.4 ? 2 : hp < maxHp * 0.85 ? 1 : 0;

/** Strain is drawn in so many steps. */
const STRAIN_STEPS = 6;
const BULGE_METERS = 0.9;

const strainStepOf = ({ strain }: { strain: number }): number => Math.round(strain * STRAIN_STEPS);

function looksAlike(a: WallPieceView, b: WallPieceView): boolean {
  return (
    a.cellId === b.cellId &&
    a.kind === b.kind &&
    a.tier === b.tier &&
    a.mask === b.mask &&
    wearOf(a) === wearOf(b) &&
    strainStepOf(a) === strainStepOf(b)
  );
}

/** What a pile bears on is pushed in, knocked askew, reddened and shaken. */
function buckled(place: Point, step: number, pose: SpritePose, endgate: Point): [Point, SpritePose] {
  if (step === 0) return [place, pose];
  const strain = step / STRAIN_STEPS;
  const push = pushAt(place, endgate);
  const chance = randomAt(place.x * 2, place.y * 2);
  const bulge = BULGE_METERS * strain * (0.6 + 0.4 * Math.sin((place.x + place.y) * 0.9));
  return [
    { x: place.x + push.x * bulge, y: place.y + push.y * bulge },
    {
      ...pose,
      turn: strain * (0.5 * (chance - 0.5) + 0.2 * push.x),
      shake: 0.1 * strain ** 2,
      tint: [1 + 0.5 * strain, 1 - 0.25 * strain, 1 - 0.25 * strain, 1],
    },
  ];
}

export function addWalls(sprites: SpriteSink, pieces: readonly WallPieceView[], endgate: Point): void {
  const add = (painting: Painting, piece: WallPieceView, restingPose = WALL_POSE): void => {
    const [{ x, y }, pose] = buckled(centerOf(piece.geometry), strainStepOf(piece), restingPose, endgate);
    sprites.add(painting, x, y, pose);
  };
  for (const piece of pieces) {
    add(piece.breached ? rubblePainting(piece.tier, (piece.x + piece.y) % 3) : WALL_SHADOW, piece);
  }
  // A gate's posts stand over the pieces beside it.
  const order = (piece: WallPieceView): number => piece.y + (piece.kind === "gate" ? 1.5 : 0);
  for (const piece of pieces.filter(({ breached }) => !breached).sort((a, b) => order(a) - order(b))) {
    const gate = piece.kind === "gate";
    add(wallPainting(piece.kind, piece.tier, piece.mask), piece, gate ? GATE_POSE : WALL_POSE);
    const cracks = STRAIN_CRACKS[Math.ceil(strainStepOf(piece) / 2) - 1] ?? CRACKS[wearOf(piece)];
    if (cracks) add(cracks, piece);
  }
}

function addBuilding(
  sprites: SpriteSink,
  building: BuildingView,
  catalog: CatalogView,
  endgate: Point,
): void {
  const kind = structureKindOf(catalog, building.kind);
  const isTower = building.domain === "wall_tower";
  const step = strainStepOf(building);
  const [{ x, y }, pose] = buckled(
    centerOf(building),
    isTower ? step : step / 2,
    isTower ? TOWER_POSE : BUILDING_POSE,
    endgate,
  );
  if (building.ruined || !kind)
    return sprites.add(ruinPainting(Math.max(2, building.width), Math.max(2, building.height)), x, y, pose);
  const painting = structurePainting(kind.look, building, rankOf(kind, building));
  const stretch = building.rotation >= 180 ? -1 : 1;
  sprites.add(painting, x, y, { ...pose, stretch, ...(building.silenced && { tint: SILENCED }) });
}

export function addBuildings(
  sprites: SpriteSink,
  buildings: readonly BuildingView[],
  catalog: CatalogView,
  endgate: Point,
): void {
  const northFirst = buildings.toSorted((a, b) => a.y + a.height - b.y - b.height);
  for (const building of northFirst) addBuilding(sprites, building, catalog, endgate);
  for (const building of northFirst.filter(({ silenced }) => silenced)) {
    const { x, y } = centerOf(building);
    sprites.add(SILENCE_MARK, x, y, { ...TOWER_POSE, lift: 3.2 });
  }
}

/** Walls, towers and buildings. Long walls are laid out again only when one of their pieces looks different. */
export class StructureLayer implements Layer {
  private readonly walls: Sprites;
  private readonly buildings: Sprites;
  private readonly healthBars = new Shapes();
  readonly objects;
  private readonly changed = { walls: redrawDetector(looksAlike), buildings: changeDetector() };

  constructor(atlas: Atlas) {
    this.walls = new Sprites(atlas, { amongBodies: true });
    this.buildings = new Sprites(atlas, { amongBodies: true });
    this.objects = [this.walls.object, this.buildings.object, this.healthBars.object];
  }

  update({ game: { wallPieces, buildings, catalog, objective } }: Frame): boolean {
    const newWalls = this.changed.walls(wallPieces);
    if (newWalls) this.walls.refill(() => addWalls(this.walls, wallPieces, objective));

    const newBuildings = this.changed.buildings(buildings);
    if (newBuildings) {
      this.buildings.refill(() => addBuildings(this.buildings, buildings, catalog, objective));
      this.healthBars.refill(() => buildings.forEach((building) => this.addHealthBar(building)));
    }
    return newWalls || newBuildings;
  }

  private addHealthBar({ x, y, width, height, hp, maxHp, ruined }: BuildingView): void {
    if (ruined || hp >= maxHp) return;
    const length = Math.max(3, width * 0.8);
    const start = { x: x + (width - length) / 2, y: y + height + 1.2 };
    const share = hp / maxHp;
    this.healthBars.line(
      start,
      { ...start, x: start.x + length },
      { stroke: tint(PALETTE.night, 0.85), width: 5 },
    );
    this.healthBars.line(
      start,
      { ...start, x: start.x + length * share },
      { stroke: tint(healthColor(share)), width: 3 },
    );
  }
}
