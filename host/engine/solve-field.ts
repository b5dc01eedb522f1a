import { Column, NO_ROUTE, ROUTE_METER } from "./built/abi.ts";
import { orThrow } from "./errors.ts";
import { type Check, demand, listOf, record } from "./field-checks.ts";
import type { EngineName, Point } from "./specs.ts";
import { position } from "./units.ts";
import { ANY_POINT } from "./world-checks.ts";
import { createWorld, type LoadWorld, writeTerrain } from "./world-setup.ts";

export interface FieldProblem {
  /** Up to 2,048 each. */
  width: number;
  height: number;
  /** A byte a cell, row by row: 0 is blocked, 1 is open ground, and n is n times slower. */
  cost: Uint8Array;
  /** Open cells; at least one. */
  goals: readonly Point[];
  engine?: EngineName;
}

/** The world's own fields are checked as it is made. */
const later: Check = () => undefined;
const PROBLEM = record<FieldProblem>(
  { width: later, height: later, cost: later, goals: listOf(ANY_POINT), engine: later },
  ({ goals }) => (goals.length === 0 ? { field: "goals", problem: "must have a goal or more" } : undefined),
);

export async function solveFieldOn(load: LoadWorld, problem: FieldProblem): Promise<Float64Array> {
  demand(PROBLEM, problem, "solve the field");
  const { width, height, cost, goals, engine } = problem;
  const { world, instance } = await load({
    engine,
    width,
    height,
    maxLiveEnemies: 1,
    maxStructures: 0,
    maxPolicies: 0,
  });
  createWorld(instance, world);
  writeTerrain(instance, width * height, cost);
  instance.exports.beginSurvey();
  for (const goal of goals) {
    orThrow(instance.exports.addSurveyGoal(...position(goal)), `use ${goal.x}, ${goal.y} as a goal`);
  }
  orThrow(instance.exports.survey(), "solve the field");
  const costs = instance.view(Int32Array, Column.Survey, width * height);
  const meters = new Float64Array(costs.length);
  for (let cell = 0; cell < costs.length; cell++) {
    meters[cell] = costs[cell] === NO_ROUTE ? Infinity : (costs[cell] as number) / ROUTE_METER;
  }
  return meters;
}
