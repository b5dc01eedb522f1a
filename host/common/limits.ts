/** Every limit on input. Each is well above real use, and input past it is refused before any work is done. */
export const LIMITS = {
  seed: 0xffff_ffff,
  liveEnemies: 2_097_152,
  waveSize: 1_000_000,
  spawnRate: 512,
  chainPoints: 2048,
  /** In a village, and along one chain. */
  wallCells: 25_000,
  towers: 5000,
  /** In a village, and cells along one chain. */
  traps: 10_000,
  /** Older steps are forgotten. */
  undoSteps: 1000,
  saveCharacters: 16_000_000,
  /** Earlier waves are forgotten. Even indented, a full record is within `replayCharacters`. */
  recordCharacters: 2_000_000,
  replayCharacters: 16_000_000,
  /** The largest save and a full record together hold under a million. */
  jsonValues: 1_000_000,
  jsonKeys: 256,
  jsonDepth: 64,
} as const;
