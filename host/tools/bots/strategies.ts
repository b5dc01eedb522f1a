/** How each of the building bots plays. They share `createStrategyBot`, and differ only in these. */

export interface Strategy {
  /** From the Endgate's centre to the inner wall round it. */
  innerWallMeters: number;
  /** Whether that wall is left open at one cell, to draw the horde there. */
  gap: boolean;
  /** How many ever larger outer walls it may build. The first needs no new land. */
  maxOuterWalls: number;
  buysLand: boolean;
  /** How many generators it builds with no outer wall to shelter them. */
  unwalledGenerators: number;
  /** Scales what it spends on towers and mortars before it spends on income. */
  weaponBudgetScale: number;
  /** The share of its spending on towers that it wants on the inner wall, once it has an outer wall. */
  innerTowerShare: number;
  /** Rings of traps, each this far outside the inner wall. Oil is of no use without a tower to light it. */
  trapRings: readonly { kind: string; metersOut: number; needsTower?: string }[];
  /**
   * The weight of each category of defence in its spending, by the id of a tower, building, trap, hero or village upgrade,
   * and for `innerWall`, `outerWall` and `scouting`. It never buys what is not listed.
   */
  spendingWeights: Readonly<Record<string, number>>;
}

export const BUILDER: Strategy = {
  innerWallMeters: 10,
  gap: false,
  maxOuterWalls: 5,
  buysLand: true,
  unwalledGenerators: 4,
  weaponBudgetScale: 1,
  innerTowerShare: 0.75,
  trapRings: [
    { kind: "spikes", metersOut: 1 },
    { kind: "tar", metersOut: 4 },
    { kind: "tar", metersOut: 5 },
    { kind: "oil", metersOut: 6, needsTower: "fire" },
  ],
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

export const TURTLE: Strategy = { ...BUILDER, buysLand: false };

/** It keeps all of `builder`'s income that needs no outer wall, and puts more into what kills chiefs. */
export const FUNNEL: Strategy = {
  ...BUILDER,
  innerWallMeters: 6,
  gap: true,
  maxOuterWalls: 0,
  weaponBudgetScale: 1.5,
  spendingWeights: {
    ...BUILDER.spendingWeights,
    mortar: 0,
    arrow: 60,
    endgate_hp: 6,
    innerWall: 4,
    wall_hp: 2,
  },
};
