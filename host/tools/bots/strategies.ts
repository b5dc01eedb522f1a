/** How each of the building bots plays. They share `createStrategyBot`, and differ only in these. */

export interface Strategy {
  /** From the Endgate's centre to the inner wall round it. */
  innerWallMeters: number;
  /** How many touching rings that wall grows to, outward. */
  innerWallRings: number;
  /** Whether that wall has a gate in each side, is shut, or is left open at one cell to draw the horde there. */
  opening: "gates" | "none" | "gap";
  /** Further rings of wall and towers, each this far from the Endgate's centre, from this wave on. */
  middleWalls: readonly { meters: number; fromWave: number }[];
  /** How many ever larger outer walls it may build. The first needs no new land. */
  maxOuterWalls: number;
  /** Whether it buys only land that it will wall in, or Fertile land that it leaves undefended too. */
  buysLand: "none" | "walled" | "any";
  /** How many generators it builds with no outer wall to shelter them. */
  unwalledGenerators: number;
  /** The share of its energy that goes on defence before any goes on income. */
  defenceShare: number;
  /** The share of its spending on towers that it wants inside its outer wall, once it has one. */
  innerTowerShare: number;
  /** Rings of traps, each this far outside the inner wall. Oil is of no use without a tower to light it. */
  trapRings: readonly { kind: string; metersOut: number; needsTower?: string; spacingCells?: number }[];
  /** By kind of tower, the forks that it takes in turn. */
  forks: Readonly<Record<string, readonly string[]>>;
  /** What it tells its heroes in a wave. */
  orders: "none" | "moves" | "powers";
  /** The school of relics that it favours. */
  relicSchool?: string;
  /**
   * The weight of each category of defence in its spending, by the id of a tower, building, trap, hero or village upgrade,
   * and for `innerWall`, each `middleWall`, `outerWall`, `rings` and `scouting`. It never buys what is not listed.
   */
  spendingWeights: Readonly<Record<string, number>>;
}

export const BUILDER: Strategy = {
  innerWallMeters: 10,
  innerWallRings: 1,
  opening: "gates",
  middleWalls: [],
  maxOuterWalls: 5,
  buysLand: "walled",
  unwalledGenerators: 2,
  defenceShare: 0.45,
  innerTowerShare: 0.75,
  trapRings: [
    { kind: "spikes", metersOut: 1 },
    { kind: "tar", metersOut: 4 },
    { kind: "tar", metersOut: 5 },
    { kind: "oil", metersOut: 6, needsTower: "fire" },
  ],
  forks: {
    arrow: ["ballista", "marksman", "ballista"],
    bombard: ["grapeshot", "grapeshot", "siege_gun"],
    frost: ["blizzard", "deep_freeze"],
    fire: ["pitch", "inferno"],
    gust: ["dread", "tempest"],
  },
  orders: "moves",
  spendingWeights: {
    arrow: 28,
    bombard: 10,
    frost: 6,
    fire: 12,
    spikes: 6,
    tar: 5,
    oil: 14,
    mortar: 34,
    forge: 8,
    workshop: 1.5,
    shrine: 0.7,
    innerWall: 40,
    outerWall: 35,
    tower_damage: 9,
    wall_hp: 10,
    endgate_hp: 1.5,
    scouting: 2,
    main: 6,
    guard: 2.5,
    archer: 8,
    mage: 6,
    healer: 3,
  },
};

export const TURTLE: Strategy = { ...BUILDER, buysLand: "none", orders: "powers" };

/** It keeps all of `builder`'s income that needs no outer wall, and puts more into what kills chiefs. */
export const FUNNEL: Strategy = {
  ...BUILDER,
  innerWallMeters: 6,
  opening: "gap",
  maxOuterWalls: 0,
  buysLand: "any",
  unwalledGenerators: 4,
  defenceShare: 0.6,
  orders: "powers",
  spendingWeights: {
    ...BUILDER.spendingWeights,
    mortar: 0,
    arrow: 60,
    endgate_hp: 6,
    innerWall: 4,
    wall_hp: 2,
  },
};

export const SLAB: Strategy = {
  ...BUILDER,
  innerWallMeters: 7,
  innerWallRings: 12,
  opening: "none",
  maxOuterWalls: 0,
  buysLand: "any",
  unwalledGenerators: 4,
  trapRings: [],
  orders: "none",
  spendingWeights: {
    arrow: 28,
    bombard: 24,
    frost: 4,
    fire: 24,
    rings: 60,
    innerWall: 25,
    tower_damage: 9,
    wall_hp: 10,
    endgate_hp: 1.5,
  },
};

export const COMMANDER: Strategy = {
  ...BUILDER,
  innerWallMeters: 8,
  middleWalls: [
    { meters: 17, fromWave: 6 },
    { meters: 12, fromWave: 9 },
    { meters: 33, fromWave: 16 },
    { meters: 15, fromWave: 18 },
    { meters: 10, fromWave: 21 },
  ],
  maxOuterWalls: 1,
  innerTowerShare: 0.9,
  trapRings: [
    // The tar lies just outside the middle walls.
    ...[10, 6, 26, 11].map((metersOut) => ({ kind: "tar", metersOut })),
    { kind: "spikes", metersOut: 1 },
    { kind: "oil", metersOut: 12, needsTower: "fire" },
    { kind: "keg", metersOut: 13, spacingCells: 7 },
  ],
  forks: {
    ...BUILDER.forks,
    arrow: ["marksman", "marksman", "ballista"],
    fire: ["inferno", "pitch", "inferno"],
  },
  orders: "powers",
  spendingWeights: {
    ...BUILDER.spendingWeights,
    arrow: 45,
    bombard: 12,
    fire: 55,
    frost: 3,
    gust: 1.5,
    tar: 16,
    oil: 8,
    spikes: 3,
    keg: 3,
    mortar: 12,
    forge: 12,
    innerWall: 10,
    middleWall: 20,
    outerWall: 6,
    endgate_hp: 7,
    wall_hp: 14,
    tower_damage: 24,
    main: 4,
    guard: 1.5,
    archer: 18,
    mage: 12,
    healer: 3,
  },
};

/** `commander`, but for its school of relics and the forks and weights that are given. */
function leaningOn(
  relicSchool: string,
  forks: Strategy["forks"],
  weights: Strategy["spendingWeights"],
): Strategy {
  return {
    ...COMMANDER,
    relicSchool,
    forks: { ...COMMANDER.forks, ...forks },
    spendingWeights: { ...COMMANDER.spendingWeights, ...weights },
  };
}

/** Fire and blasts both take the forks that suit a packed crowd, and leave its leaders to Marksmen and the Archer. */
const CROWD_FORKS = {
  arrow: ["marksman"],
  bombard: ["grapeshot"],
  frost: ["deep_freeze"],
  fire: ["inferno"],
};
const CROWD_WEIGHTS = { archer: 24, tar: 8, gust: 0, spikes: 0, guard: 1, healer: 2 };

export const FIRE_COMMANDER = leaningOn("fire", CROWD_FORKS, {
  ...CROWD_WEIGHTS,
  fire: 85,
  oil: 6,
  mage: 14,
  arrow: 50,
  bombard: 3,
  mortar: 8,
  keg: 1,
});
export const BLAST_COMMANDER = leaningOn("blast", CROWD_FORKS, {
  ...CROWD_WEIGHTS,
  bombard: 55,
  mortar: 14,
  keg: 4,
  frost: 16,
  arrow: 35,
  fire: 30,
  oil: 3,
});
export const ARROW_COMMANDER = leaningOn(
  "steel",
  { arrow: ["ballista", "marksman"] },
  {
    arrow: 90,
    main: 8,
    guard: 3,
    archer: 36,
    mage: 24,
    healer: 6,
    fire: 22,
    oil: 3,
    bombard: 5,
    keg: 1,
    mortar: 8,
  },
);
