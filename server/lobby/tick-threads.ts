/** How a server shares its cores among the rooms whose hordes are large enough to gain from threads. */
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { sumBy } from "../../host/common/statistics.ts";
import { THREADED_BODIES } from "../../host/engine/built/abi.ts";

/** Part of a tick runs on one thread, so more would gain little. */
export const MOST_THREADS_BY_DEFAULT = 8;

export interface RoomLoad {
  bodies: number;
  isTicking: boolean;
  /** The share of the last second for which its thread worked. */
  busyShare: number;
}

/** A container's processor time for each period, and that period: under cgroup v2, and under v1. */
const QUOTA_FILES = [["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]];

/** Node 20 counts the machine's cores, even in a container that may use only part of their time. */
export function usableCores(cgroupFolder = "/sys/fs/cgroup", cores = availableParallelism()): number {
  for (const files of QUOTA_FILES) {
    try {
      const text = files.map((file) => readFileSync(`${cgroupFolder}/${file}`, "utf8")).join(" ");
      const [quota = 0, period = 0] = text.trim().split(/\s+/).map(Number);
      if (quota > 0 && period > 0) return Math.max(1, Math.min(cores, Math.floor(quota / period)));
    } catch {
      // This system has no such limit.
    }
  }
  return cores;
}

/** The threads for each room. What the others leave is split evenly, and any odd core goes to a larger horde. */
export function shareCores(cores: number, rooms: RoomLoad[]): number[] {
  const large = rooms
    .filter(({ bodies, isTicking }) => isTicking && bodies >= THREADED_BODIES)
    .sort((left, right) => right.bodies - left.bodies);
  const spare = cores - Math.round(sumBy(rooms, (room) => (large.includes(room) ? 0 : room.busyShare)));
  return rooms.map((room) => {
    const rank = large.indexOf(room);
    return rank < 0 ? 1 : Math.max(1, Math.ceil((spare - rank) / large.length));
  });
}
