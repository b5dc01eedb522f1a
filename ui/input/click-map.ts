// What a click on the map hits, and what it does there.
import type { BuildingView, CharacterView, Rect, Snapshot } from "../../server/protocol/index.ts";
import { cellAt, distance, distanceToRect, nearest } from "../common/geometry.ts";
import { heroScale } from "../map/layers/heroes.ts";
import { camera } from "../state/camera.svelte.ts";
import { connection } from "../state/connection.svelte.ts";
import { idOf, isLineTool, type Structure } from "../state/map-ui-state.ts";
import { selection } from "../state/selection.svelte.ts";
import { type MapPointer, wallAt } from "../state/tool-command.ts";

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
  const trapWithin = (meters: number): Structure | undefined =>
    nearest(game.traps, (trap) => distanceToRect(cellAt(trap), pointer), meters);
  return (
    nearest(game.buildings, (building) => distanceToRect(body(building), pointer), pointer.toleranceMeters) ??
    trapWithin(0) ??
    wallAt(game, pointer) ??
    trapWithin(pointer.toleranceMeters)
  );
}

/** A hero is drawn far larger than life, so a structure that is hit squarely wins over one, unless it is a trap. */
function objectAt(game: Snapshot, pointer: MapPointer, zoom: number): CharacterView | Structure | undefined {
  const hero = heroAt(game, pointer, zoom);
  if (!hero) return structureAt(game, pointer);
  const hit = structureAt(game, { ...pointer, toleranceMeters: 0 });
  return hit && !("trapId" in hit) ? hit : hero;
}

function selectAt(pointer: MapPointer, adding: boolean): void {
  const hit = objectAt(connection.game, pointer, camera.view.zoom);
  if (hit && "characterId" in hit) selection.pickHero(hit.characterId, adding);
  selection.select(!hit || "characterId" in hit ? null : idOf(hit));
}

/** A left click, a tap or Enter. A finger cannot hover, so what it would build, buy or aim waits for `commit`. */
export function clickMap(pointer: MapPointer, adding = false): void {
  const { tool, device, lineStart } = selection;
  selection.pointer = pointer;
  if (tool.mode === "select") selectAt(pointer, adding);
  else if (tool.mode === "assign") selection.moveHeroes(pointer);
  else if (isLineTool(tool) && device !== "mouse" && !lineStart) selection.lineStart = pointer;
  else if (device !== "touch") void selection.commit();
}
