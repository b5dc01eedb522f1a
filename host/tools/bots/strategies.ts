/** How each of the building bots plays. They share one strategist, and differ only in these. */

export interface Doctrine {
  /** From the Endgate's centre to the ring round it. */
  keepMeters: number;
  /** Whether that ring is left open at one cell, to draw the horde there. */
  gap: boolean;
  /** How many ever larger outer walls it may build. The first needs no new land. */
  wards: number;
  buysLand: boolean;
  /** How many generators it builds with no outer wall to shelter them. */
  bareGenerators: number;
  /** Scales the worth of towers and mortars that it wants before it spends on income. */
  caution: number;
  /** The share of its towers' worth that it wants in the keep, once it has an outer wall. */
  keepShare: number;
  /**
   * The weight of each line of defence in its spending, by the id of a tower, building, hero or village upgrade,
   * and for `keep`, `ward` and `scouting`. It never buys what is not listed.
   */
  appetite: Readonly<Record<string, number>>;
}

export const BUILDER: Doctrine = {
  keepMeters: 10,
  gap: false,
  wards: 5,
  buysLand: true,
  bareGenerators: 4,
  caution: 1,
  keepShare: 0.75,
  appetite: {
    arrow: 28,
    bombard: 10,
    frost: 6,
    mortar: 34,
    forge: 8,
    workshop: 1.5,
    shrine: 0.7,
    keep: 40,
    ward: 35,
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

export const TURTLE: Doctrine = { ...BUILDER, buysLand: false };

/** It keeps all of `builder`'s income that needs no outer wall, and puts more into what kills chiefs. */
export const FUNNEL: Doctrine = {
  ...BUILDER,
  keepMeters: 6,
  gap: true,
  wards: 0,
  caution: 1.5,
  appetite: { ...BUILDER.appetite, mortar: 0, arrow: 60, endgate_hp: 6, keep: 4, wall_hp: 2 },
};
