// At the horn of a Tide the camera draws back to show its camps, and it returns for the fight.
import type { DensityFrame, Point } from "../../server/protocol/index.ts";
import type { CameraPose } from "../common/viewport.ts";
import { camera } from "./camera.svelte.ts";
import { connection } from "./connection.svelte.ts";

function occupiedCells({ counts, columns, cellMeters }: DensityFrame): Point[] {
  const cells: Point[] = [];
  counts.forEach((count, cell) => {
    if (count > 0)
      cells.push({ x: (cell % columns) * cellMeters, y: Math.floor(cell / columns) * cellMeters });
  });
  return cells;
}

/** Returns the function that stops it. */
export function followTides(): () => void {
  let { phase } = connection.game.run;
  let isAwaitingCamps = false;
  /** The pose that shows the camps. If the camera has any other, the player has taken it over. */
  let overCamps: CameraPose | null = null;

  const stops = [
    connection.hub.on("snapshot", ({ run, waveIntel }) => {
      if (run.phase !== phase) isAwaitingCamps = run.phase === "combat" && waveIntel.isTide && !run.playback;
      phase = run.phase;
      if (!overCamps || (phase === "combat" && run.killedEnemies === 0)) return;
      if (camera.target === overCamps) camera.showOwnLand(true);
      overCamps = null;
    }),
    // Scouting may have hidden the fires, so the camps are found from the horde itself.
    connection.hub.on("density", (density) => {
      if (!isAwaitingCamps || density.total === 0) return;
      isAwaitingCamps = false;
      camera.showWithOwnLand(occupiedCells(density));
      overCamps = camera.target;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
