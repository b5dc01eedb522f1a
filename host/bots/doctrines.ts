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
    frost: 3,
    mortar: 40,
    forge: 5,
    workshop: 1.5,
    shrine: 0.7,
    keep: 40,
    ward: 35,
    tower_damage: 10,
    wall_hp: 4,
    endgate_hp: 1.5,
    scouting: 1,
    main: 5,
    guard: 1.5,
    archer: 8,
    mage: 6,
    healer: 1,
  },
};

export const TURTLE: Doctrine = { ...BUILDER, buysLand: false };

export const FUNNEL: Doctrine = {
  ...BUILDER,
  keepMeters: 6,
  gap: true,
  wards: 0,
  buysLand: true,
  bareGenerators: 4,
  appetite: { ...BUILDER.appetite, mortar: 0, arrow: 60, endgate_hp: 6, keep: 4 },
};
