// Decides when a Tide may have the camera: from its horn until it arrives, and never from a player who is busy.
import { on } from "svelte/events";
import type { DensityFrame, Snapshot } from "../../server/protocol/index.ts";
import { contains, inflate, unionOf } from "../common/geometry.ts";
import { forEachOccupied } from "../common/horde-grid.ts";
import { isOwned } from "../common/zones.ts";
import { connection } from "./connection.svelte.ts";
import { tideSweep } from "./tide-sweep.svelte.ts";

/** For this long after a press, a drag, a key or a turn of the wheel, a player counts as giving orders. */
const BUSY_MS = 3000;
const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel"];
/** The horde has arrived when it is this near to the player's land. */
const ARRIVED_METERS = 30;

function hasArrived(density: DensityFrame, { zones }: Snapshot): boolean {
  const near = inflate(unionOf(zones.filter(isOwned)), ARRIVED_METERS);
  let isNear = false;
  forEachOccupied(density, (x, y) => (isNear ||= contains(near, { x, y })));
  return isNear;
}

/** Sounding the horn is no reason to miss the sweep. */
function isBusy(inputAtMs: number): boolean {
  const { lastSent } = connection;
  const hasSoundedHorn = lastSent?.method === "wave.start_next" && lastSent.atMs >= inputAtMs;
  return !hasSoundedHorn && performance.now() - inputAtMs < BUSY_MS;
}

/** Returns the function that stops it. */
export function followTides(): () => void {
  let { phase, serial } = connection.game.run;
  let isAwaitingCamps = false;
  let inputAtMs = -Infinity;

  function noteInput(event: Event): void {
    const isPointer = event instanceof PointerEvent;
    if (isPointer && event.type === "pointermove" && event.buttons === 0) return;
    inputAtMs = performance.now();
    // A press on the sweep's cover ends it with its click, or the map would get the rest of that press.
    const isOnCover = isPointer && event.target instanceof Element && event.target.closest("[data-sweep]");
    if (!isOnCover) tideSweep.skip();
  }

  const stops = [
    ...INPUTS.map((type) => on(window, type, noteInput, { capture: true, passive: true })),
    connection.hub.on("snapshot", ({ run, waveIntel }) => {
      if (run.phase === phase && run.serial === serial) return;
      ({ phase, serial } = run);
      isAwaitingCamps = phase === "combat" && waveIntel.isTide && !run.playback;
      tideSweep.returnToVillage();
    }),
    // Scouting may have hidden the fires, so the camps are found from the horde itself.
    connection.hub.on("density", (density) => {
      if (isAwaitingCamps && density.total > 0) {
        isAwaitingCamps = false;
        if (!isBusy(inputAtMs)) void tideSweep.begin();
      } else if (
        tideSweep.hasCamera &&
        connection.game.run.speed > 0 &&
        hasArrived(density, connection.game)
      ) {
        tideSweep.returnToVillage();
      }
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
