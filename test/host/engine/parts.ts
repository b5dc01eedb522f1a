// Rules, traps and goblins for tests, written as a caller would write them.
import { GAIT_BURNING } from "../../../host/engine/index.ts";
import { GRUNT, cellsWhere, pack } from "./arena.ts";

export const CRUSH = {
  damagePerSecond: 1.5,
  packedMass: 4,
  harmlessMass: 200,
  massPerCell: 4,
  passPercent: 50,
  strainTicks: 200,
};
export const FIRE = {
  spreadMeters: 1,
  packedNeighbors: 5,
  chancePercent: 35,
  keepPercent: 88,
  leastBurnPerSecond: 3,
  oiledHeatPercent: 200,
};
export const MORALE = { fleePercent: 5, fleeTicks: 40 };

export const BLAST = {
  cooldownTicks: 20,
  radiusMeters: 5,
  damage: 20,
  damageKind: "blast",
  knockbackMeters: 4,
  delayTicks: 5,
};
export const TAR = { onStep: { cooldownTicks: 5, slowPercent: 65, durationTicks: 15 } };
export const SPIKES = {
  charges: 3,
  onStep: { cooldownTicks: 10, damage: 50, damageKind: "piercing", maxTargets: 1 },
};
export const KEG = {
  charges: 1,
  onStep: { ...BLAST, minTargets: 10 },
  setOff: { by: ["fire", "blast"], ability: BLAST },
};
export const OIL = {
  charges: 60,
  onStep: { cooldownTicks: 10, oilTicks: 200 },
  setOff: {
    by: ["fire"],
    ability: { cooldownTicks: 200, radiusMeters: 1.5, delayTicks: 3, lingerTicks: 100, burnPerSecond: 10 },
  },
};

export const BOMBER = {
  ...GRUNT,
  explosive: true,
  diesOnStrike: true,
  strike: { cooldownTicks: 20, rangeMeters: 1.2, radiusMeters: 2, damage: 150, damageKind: "blast" },
  onDeath: { radiusMeters: 3, damage: 30, damageKind: "blast", knockbackMeters: 2, delayTicks: 4 },
};
export const CHIEF = { ...GRUNT, leader: true, mass: 10, onDeath: { radiusMeters: 15, routTicks: 60 } };

/** A hero that does nothing but use this power, which can be aimed anywhere and is ready again at once. */
export function caster(core, power, at = { x: 1.5, y: 1.5 }) {
  const hero = core.addHero({
    ...at,
    maxHp: 1e6,
    metersPerSecond: 8,
    attack: { cooldownTicks: 1 },
    power: { cooldownTicks: 1, ...power },
  });
  return { hero, cast: (point) => core.usePower(hero, point) };
}

/** Three bodies to each cell of a rectangle. */
export function fill(core, { x, y, width, height }, archetypeOf = () => 0) {
  const cells = cellsWhere(
    Math.max(x + width, y + height),
    (cx, cy) => cx >= x && cx < x + width && cy >= y && cy < y + height,
  );
  pack(core, cells, 3 * cells.length, archetypeOf);
  return 3 * cells.length;
}

export const countWith = (core, flag = GAIT_BURNING) =>
  core.hordeInPlace().gait.filter((gait) => gait & flag).length;
export const eventsOf = (core, kind) => core.events().filter((event) => event.kind === kind);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
