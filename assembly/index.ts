// The core's whole interface. abi.ts has its units, limits, status codes and layouts.
export { abiVersion, applyTerrain, create, reset, tick, tickPhase } from "./exports/world";
export { limitCrush, setCrush, setFanning, setFire, setMorale, setResting } from "./exports/rules";
export {
  addEffect,
  aimAtCrowd,
  checkGoblinTrait,
  defineAbility,
  defineGoblin,
  defineMovement,
  setAbilityOption,
  setGoblinTrait,
} from "./exports/definitions";
export { defineReaction, setReactionOption, checkReactionOption } from "./exports/reactions";
export { addStructure, removeStructure, setHp } from "./exports/structures";
export { addTrap, setTrapCharges } from "./exports/traps";
export {
  addHero,
  checkPower,
  checkPowerAbility,
  checkSpecial,
  checkWalk,
  orderHero,
  orderPower,
  orderSpecial,
  setLeader,
  setPower,
} from "./exports/heroes";
export { addEntrance, enqueue, setCadence, spawn } from "./exports/horde";
export { countDensity, listBodies, selectBodies } from "./exports/horde-views";
export { addSurveyGoal, beginSurvey, routeStep, survey } from "./exports/routes";
export { column, countFires, countWalkers, counter, hashHigh, hashLow } from "./exports/queries";
export { checkSnapshot, restoreSnapshot, saveSnapshot } from "./exports/snapshots";
