/** Content of the tests' own, with round numbers on bare ground, so that tuning the campaign moves no test of the rules. */
const named = (id) => ({ id, name: id, description: id });
const strike = (damage) => ({ cooldownTicks: 20, rangeMeters: 1.2, melee: true, damage });
const track = (percentPerLevel) => ({
  name: "track",
  description: "track",
  percentPerLevel,
  prices: [10, 20],
});
const tiers = (price, effect) =>
  [1, 2, 3].map((tier) => ({ price: price * tier, maxHp: 200 * tier, ...effect(tier) }));
const look = { shape: "arrow", color: "#ffffff", projectile: "arrow" };

const goblin = (id, hp, more) => ({
  ...named(id),
  targetPolicy: id,
  hp,
  metersPerSecond: 8,
  movement: "direct",
  behavior: "runner",
  strike: strike(5),
  look: { figure: "scout", color: "#ff0000", scale: 1 },
  ...more,
});

const character = (id, post, more) => ({
  ...named(id),
  revivePrice: 50,
  maxHp: 200,
  metersPerSecond: 10,
  armorPercent: 0,
  post,
  attack: { cooldownTicks: 10, rangeMeters: 12, damage: 10 },
  special: {
    name: "Burst",
    description: "Burst",
    ability: { cooldownTicks: 200, radiusMeters: 6, minTargets: 50, damage: 10 },
  },
  look: { emblem: "sword", color: "#ffffff", projectile: "none" },
  ...more,
});

const building = (id, slotClass, width, height, effect) => ({
  ...named(id),
  slotClass,
  width,
  height,
  look,
  tiers: tiers(100, effect),
});

export const script = (id, more) => ({
  ...named(id),
  fromWave: 1,
  sizePercent: 100,
  rewardPercent: 100,
  spawnTicks: 10,
  pulseTicks: 1,
  arcs: [{ turn: 0, widthPercent: 20 }],
  shortApproach: true,
  targetPolicy: "plain",
  mix: [
    { template: "runner", weight: 3 },
    { template: "brawler", weight: 1 },
  ],
  ...more,
});

export function provingGround() {
  const bare = {
    waterPercent: 0,
    rockPercent: 0,
    forestPercent: 0,
    marshPercent: 0,
    brushPercent: 0,
    boulders: 0,
  };
  return {
    "manifest.json": { name: "Proving ground" },
    "guide.json": { ringRadiusMeters: 8, towersByWave: [2], zoneByWave: 1 },
    "economy.json": {
      startingEnergy: 10_000,
      endgateHp: 1000,
      firstReward: 100,
      rewardGrowth: 2,
      failurePercent: 30,
      failureShrink: 0.75,
      failureCapPercent: 60,
      repairPercent: 50,
      salvagePercent: 50,
      scoutingPrices: [10, 20, 30],
      upgrades: ["objectiveHp", "wallHp", "towerDamage", "income"].map((stat) => ({
        ...named(stat),
        stat,
        percentPerLevel: 100,
        prices: [100, 200],
      })),
    },
    "land.json": {
      zonePrice: 100,
      zonePriceGrowth: 1.02,
      envelope: [
        { purchases: 0, radiusX: 4, radiusY: 3 },
        { purchases: 4, radiusX: 5, radiusY: 4 },
        { purchases: 8, radiusX: 7, radiusY: 5 },
      ],
      perimeterGapMeters: 40,
      traits: [
        {
          ...named("blessed"),
          chancePercent: 100,
          energyPerWave: 7,
          rangePercent: 50,
          damagePercent: 100,
          wallHpPercent: 100,
        },
      ],
      terrain: { ...bare, brushCost: 2, marshCost: 3 },
    },
    "goblins.json": {
      movements: [
        { id: "direct", breakMetersPerHp: 0.3 },
        { id: "plundering", breakMetersPerHp: 0.3, seeks: ["building"], seekMeters: 200 },
      ],
      behaviors: [
        { id: "runner", heroLureMeters: 0, towerLureMeters: 0, leashMeters: 0, patienceTicks: 60 },
        { id: "fighter", heroLureMeters: 8, towerLureMeters: 0, leashMeters: 12, patienceTicks: 60 },
      ],
      templates: [
        goblin("runner", 10),
        goblin("brawler", 20, { behavior: "fighter" }),
        goblin("looter", 100, { movement: "plundering", strike: strike(100) }),
      ],
    },
    "characters.json": {
      roster: [character("main", { x: 0, y: 6 }), character("guard", { x: 6, y: 0 }, { unlockPrice: 150 })],
      tracks: {
        ...Object.fromEntries(
          ["maxHp", "damage", "cadence", "range", "moveSpeed", "specialCooldown", "reviveCost"].map((id) => [
            id,
            track(100),
          ]),
        ),
        armor: track(25),
        targetPriority: { name: "track", description: "track", prices: [10, 20] },
      },
      mainDownedPenalty: { objectiveDamagePercent: 200, lurePercent: 50 },
    },
    "structures.json": {
      slots: [
        { id: "a", slotClass: "small", x: 3, y: 3, width: 8, height: 8 },
        { id: "d", slotClass: "large", x: 3, y: 17, width: 12, height: 12 },
        { id: "e", slotClass: "large", x: 17, y: 17, width: 12, height: 12 },
      ],
      buildings: [
        building("generator", "large", 8, 8, (tier) => ({ energyPerWave: 10 * tier })),
        building("workshop", "large", 16, 8, () => ({
          ability: { cooldownTicks: 20, radiusMeters: 60, mend: 10 },
        })),
        building("shrine", "small", 4, 4, () => ({
          ability: { cooldownTicks: 20, radiusMeters: 60, heal: 10 },
        })),
      ],
      towers: [
        {
          ...named("arrow"),
          look,
          tiers: tiers(40, (tier) => ({ ability: { cooldownTicks: 10, rangeMeters: 24, damage: 5 * tier } })),
        },
      ],
      wallTiers: [
        { name: "Timber", price: 1, maxHp: 100 },
        { name: "Stone", price: 3, maxHp: 300 },
        { name: "Rune", price: 8, maxHp: 900 },
      ],
      gatePrice: 4,
    },
    "waves.json": {
      finalWave: 2,
      firstSize: 12,
      sizeGrowth: 1.25,
      arcDepthMeters: 12,
      sizeBands: [
        { name: "Few", from: 1 },
        { name: "Many", from: 100 },
      ],
      targetPolicies: [
        { id: "plain", description: "plain" },
        { id: "blind", description: "blind", seekPercent: 0 },
      ],
      scripts: [script("probe", {})],
    },
  };
}
