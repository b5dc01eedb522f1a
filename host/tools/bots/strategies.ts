/** How each of the building bots plays. They share `createStrategyBot`, and differ only in these. */

export interface Strategy {
  /** From the Endgate's centre to the inner wall round it. */
  innerWallMeters: number;
  /** How many touching rings that wall grows to, outward. */
  innerWallRings: number;
  /** Whether that wall has a gate in each side, is shut, or is left open at one cell to draw the horde there. */
  opening: "gates" | "none" | "gap";
  /** A second ring of wall and towers, this far from the Endgate's centre, from this wave on. */
  middleWall?: { meters: number; fromWave: number };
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
  /** What it tells its heroes in a wave. */
  orders: "none" | "moves" | "powers";
  /** The school of relics that it favours. */
  relicSchool?: string;
  /**
   * The weight of each category of defence in its spending, by the id of a tower, building, trap, hero or village upgrade,
   * and for `innerWall`, `middleWall`, `outerWall`, `rings` and `scouting`. It never buys what is not listed.
   */
  spendingWeights: Readonly<Record<string, number>>;
}

export const BUILDER: Strategy = {
  innerWallMeters: 10,
  innerWallRings: 1,
  opening: "gates",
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
  innerWallMeters: 9,
  middleWall: { meters: 17, fromWave: 8 },
  maxOuterWalls: 1,
  innerTowerShare: 0.9,
  trapRings: [
    { kind: "tar", metersOut: 2 },
    { kind: "oil", metersOut: 3, needsTower: "fire" },
    { kind: "spikes", metersOut: 1 },
    { kind: "tar", metersOut: 10 },
    { kind: "oil", metersOut: 9, needsTower: "fire" },
    { kind: "keg", metersOut: 5, spacingCells: 7 },
    { kind: "spikes", metersOut: 4 },
  ],
  orders: "powers",
  spendingWeights: {
    ...BUILDER.spendingWeights,
    arrow: 26,
    bombard: 26,
    fire: 26,
    gust: 1.5,
    keg: 6,
    mortar: 20,
    innerWall: 36,
    endgate_hp: 4,
    archer: 12,
    middleWall: 12,
    outerWall: 6,
    wall_hp: 6,
    tower_damage: 14,
    mage: 8,
  },
};

/** `commander`, with its favourites weighted up and the other ways to kill weighted down. */
function leaningOn(school: string, favorites: readonly string[]): Strategy {
  const rivals = ["fire", "oil", "bombard", "mortar", "keg", "arrow"];
  const scale = (id: string): number => (favorites.includes(id) ? 2 : rivals.includes(id) ? 0.4 : 1);
  const weights = Object.entries(COMMANDER.spendingWeights).map(([id, weight]) => [id, weight * scale(id)]);
  return {
    ...COMMANDER,
    relicSchool: school,
    spendingWeights: Object.fromEntries(weights),
  };
}

export const FIRE_COMMANDER = leaningOn("fire", ["fire", "oil"]);
export const BLAST_COMMANDER = leaningOn("blast", ["bombard", "mortar", "keg"]);
export const ARROW_COMMANDER = leaningOn("steel", ["arrow", "main", "guard", "archer", "mage", "healer"]);
