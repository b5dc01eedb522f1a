// The core's whole interface. abi.ts has its units, limits, status codes and layouts.
export { abiVersion, applyTerrain, create, enableFeature, reset, tick, tickPhase } from "./exports/world";
export { castRay, obstacleToEdit, updateTerrain } from "./exports/terrain";
export { limitCrush, setCrush, setFanning, setFire, setMorale, setResting } from "./exports/rules";
export {
  addEffect,
  aimAtCrowd,
  checkGoblinTrait,
  clearAbility,
  defineAbility,
  defineGoblin,
  defineMovement,
  isAbilityFelt,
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
  moveHero,
  orderHero,
  orderPower,
  orderSpecial,
  setLeader,
  setPower,
} from "./exports/heroes";
export { addGoal, moveGoal, removeGoal } from "./exports/goals";
export { addEntrance, enqueue, setCadence, spawn, takeDeaths } from "./exports/horde";
export {
  findAnother,
  findById,
  findInBox,
  findInCircle,
  findOnRay,
  keepArchetypes,
  keepInSight,
  keepNearest,
  readFound,
} from "./exports/finding";
export {
  affectFound,
  convertFound,
  damageFound,
  healFound,
  moveFound,
  pushFound,
  pushFoundFrom,
  removeFound,
} from "./exports/found-actions";
export { countDensity, listBodies, selectBodies } from "./exports/horde-views";
export { addSurveyGoal, beginSurvey, routeStep, survey } from "./exports/routes";
export { column, countFires, countWalkers, counter, hashHigh, hashLow } from "./exports/queries";
export { checkSnapshot, promiseSnapshotNote, restoreSnapshot, saveSnapshot } from "./exports/snapshots";
