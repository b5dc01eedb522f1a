// What a click on the map hits, and what it does there.
import type {
  BuildingView,
  CharacterView,
  Rect,
  Snapshot,
  WallPieceView,
} from "../../server/protocol/index.ts";
import { distance, distanceToRect, nearest } from "../common/geometry.ts";
import { heroScale } from "../map/layers/heroes.ts";
import { camera } from "../state/camera.svelte.ts";
import { connection } from "../state/connection.svelte.ts";
import { selection } from "../state/selection.svelte.ts";
import { type MapPointer, wallAt } from "../state/tool-command.ts";

type Structure = BuildingView | WallPieceView;

function heroAt(game: Snapshot, pointer: MapPointer, zoom: number): CharacterView | undefined {
  const reach = 1.6 * heroScale(zoom);
  const heroes = game.characters.filter((hero) => hero.unlocked);
  return nearest(
    heroes,
    ({ x, y }) => distance({ x, y: y - reach * 0.8 }, pointer),
    reach + pointer.toleranceMeters / 2,
  );
}

function structureAt(game: Snapshot, pointer: MapPointer): Structure | undefined {
  // A tower's picture rises well above its cell, and hides the wall that it stands on.
  const body = (building: BuildingView): Rect =>
    building.domain === "wall_tower" && pointer.toleranceMeters > 0
      ? { ...building, y: building.y - 3, height: 4 }
      : building;
  return (
    nearest(game.buildings, (building) => distanceToRect(body(building), pointer), pointer.toleranceMeters) ??
    wallAt(game, pointer)
  );
}

/** A hero is drawn far larger than life, so a structure that is hit squarely wins over one. */
function objectAt(game: Snapshot, pointer: MapPointer, zoom: number): CharacterView | Structure | undefined {
  const hero = heroAt(game, pointer, zoom);
  return hero ? (structureAt(game, { ...pointer, toleranceMeters: 0 }) ?? hero) : structureAt(game, pointer);
}

function selectAt(pointer: MapPointer, adding: boolean): void {
  const hit = objectAt(connection.game, pointer, camera.view.zoom);
  if (hit && "characterId" in hit) selection.chooseHeroes([hit.characterId], adding);
  selection.select(!hit || "characterId" in hit ? null : "buildingId" in hit ? hit.buildingId : hit.cellId);
}

/** A left click, a tap or Enter. A finger cannot hover, so what it would build or buy waits for `commit`. */
export function clickMap(pointer: MapPointer, adding = false): void {
  const { tool, device, wallStart } = selection;
  selection.pointer = pointer;
  if (tool.mode === "select") selectAt(pointer, adding);
  else if (tool.mode === "assign") selection.moveHeroes(pointer);
  else if (tool.mode === "wall" && device !== "mouse" && !wallStart) selection.wallStart = pointer;
  else if (device !== "touch") void selection.commit();
}
