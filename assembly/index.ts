// The core's whole interface. abi.ts has its units, limits, status codes and layouts.
export { abiVersion, applyTerrain, create, reset, tick, tickPhase } from "./exports/world";
export { addEffect, aimAtCrowd, defineAbility, defineGoblin, defineMovement } from "./exports/definitions";
export { addStructure, removeStructure, setHp } from "./exports/structures";
export { addHero, checkSpecial, checkWalk, orderHero, orderSpecial, setLeader } from "./exports/heroes";
export { addEntrance, enqueue, setCadence, spawn } from "./exports/horde";
export { addSurveyGoal, beginSurvey, routeStep, survey } from "./exports/routes";
export { column, counter, hashHigh, hashLow } from "./exports/queries";
