/** A campaign for the proving ground, with round numbers: waves 2 and 4 are Tides. */
const named = (id) => ({ id, name: id, description: id });

const difficulty = (name, sizePercent, tideSizes, scorePercent) => ({
  ...{ name, description: name, sizePercent, tideSizes, scorePercent },
  rewardPercent: 100,
});

const tide = (id, boss) => ({
  ...named(id),
  boss,
  campMeters: 16,
  rewardPercent: 200,
  formations: [[{ turn: 0, widthPercent: 30 }]],
  targetPolicy: "plain",
  mix: [{ template: "runner", weight: 1 }],
});

export const provingCampaign = () => ({
  difficulties: {
    gentle: difficulty("gentle", 50, [5, 10], 50),
    standard: difficulty("standard", 100, [10, 20], 100),
    deluge: difficulty("deluge", 200, [300, 600], 200),
  },
  tideEveryWaves: 2,
  tides: [tide("spring", "brawler"), tide("neap", "looter")],
  omens: [
    { ...named("many"), scorePercent: 150, sizePercent: 150 },
    { ...named("poor"), scorePercent: 120, rewardPercent: 50 },
    { ...named("frail"), scorePercent: 110, modifiers: [{ target: "economy", percent: { endgateHp: -50 } }] },
  ],
  tribes: [],
  march: { afterTicks: 10, speed: 8 },
  score: { perClear: 100, perZoneHeld: 1, endgateHealth: 1000, firstTry: 50 },
});

export const exactWave = (facts) => ({
  ...named("exact"),
  ...{ wave: 1, rewardPercent: 100, spawnTicks: 10, pulseTicks: 1, targetPolicy: "plain" },
  arcs: [{ side: "north", fromPercent: 45, toPercent: 55 }],
  mix: [{ template: "runner", count: 7 }],
  ...facts,
});
