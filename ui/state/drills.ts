import { command, connection } from "./connection.svelte.ts";

interface Drill {
  waveSize: number;
  spawnRate: number;
}

/** The larger a drill, the faster it must pour in to be on the field at once. */
export const DRILLS: readonly Drill[] = [
  { waveSize: 1000, spawnRate: 16 },
  { waveSize: 5000, spawnRate: 48 },
  { waveSize: 10_000, spawnRate: 96 },
  { waveSize: 100_000, spawnRate: 512 },
];

export const startDrill = (drill: Drill): Promise<boolean> =>
  connection.send(command("wave.start_next", drill));
