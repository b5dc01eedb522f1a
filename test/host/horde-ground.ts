/** The proving ground, with traps, powers, crush, fire and morale in round numbers. */
import { FIRE } from "./engine/parts.ts";
import { provingGame } from "./play.ts";

const named = (id) => ({ id, name: id, description: id });
const look = { shape: "tar", color: "#000000" };
const power = (ability) => ({ name: "Power", description: "Power", ability });
const BLAST = { cooldownTicks: 20, radiusMeters: 4, damage: 100, damageKind: "blast", delayTicks: 2 };

export function addHordeRules(content) {
  Object.assign(content["goblins.json"], {
    crush: {
      damagePerSecond: 0.2,
      packedMass: 4,
      harmlessMass: 100,
      massPerCell: 4,
      passPercent: 50,
      strainTicks: 100,
    },
    fire: { ...FIRE },
    morale: { fleePercent: 10, fleeTicks: 5 },
  });
  content["structures.json"].wallTiers[0].maxHp = 500;
  content["structures.json"].traps = [
    { ...named("tar"), price: 1, look, onStep: { cooldownTicks: 5, slowPercent: 50, durationTicks: 15 } },
    { ...named("spikes"), price: 10, charges: 3, look, onStep: { cooldownTicks: 5, damage: 100 } },
    {
      ...named("keg"),
      price: 20,
      charges: 1,
      spacingCells: 3,
      look,
      setOff: { by: ["fire", "blast"], ability: BLAST },
    },
  ];
  const [main, guard] = content["characters.json"].roster;
  main.power = power({
    cooldownTicks: 200,
    rangeMeters: 30,
    radiusMeters: 6,
    lingerTicks: 40,
    burnPerSecond: 10,
  });
  guard.power = power({ cooldownTicks: 200, radiusMeters: 6, raisePercent: 50 });
}

export const hordeGame = (edit = (content) => void content, options = {}) =>
  provingGame((content) => {
    addHordeRules(content);
    edit(content);
  }, options);
