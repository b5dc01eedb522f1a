import { Column, NO_ROUTE, ROUTE_METER } from "./built/abi.ts";
import { CoreError, orThrow } from "./errors.ts";
import type { EngineName, Point } from "./specs.ts";
import { position } from "./units.ts";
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

export async function solveFieldOn(load: LoadWorld, problem: FieldProblem): Promise<Float64Array> {
  const { width, height, cost, goals, engine } = problem;
  if (!Array.isArray(goals) || goals.length === 0 || !goals.every(Boolean))
    throw new CoreError("bad_argument", "A field needs a goal or more, each as { x, y }.");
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
  for (const goal of goals as Point[]) {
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
