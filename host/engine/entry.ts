// The functions that load an engine. Each entry names its engines, so a bundle holds no other.
import { Core } from "./core.ts";
import { CoreError } from "./errors.ts";
import type { EngineLoader } from "./instance.ts";
import { type FieldProblem, solveFieldOn } from "./solve-field.ts";
import type { EngineName, WorldSpec } from "./specs.ts";
import { createWorld, type LoadWorld, withWorldDefaults } from "./world-setup.ts";

export interface CoreEntry {
  /** Makes a world of open ground. Its memory is all taken now, and never grows. */
  createCore: (spec: WorldSpec) => Promise<Core>;
  /** Loads the engine now, for a caller that may need a world later and cannot wait then. Call the result once. */
  reserveCore: (spec: WorldSpec) => Promise<() => Core>;
  /**
   * Each cell's route cost to the nearest goal, in metres of open ground, or `Infinity` where there is no route.
   * Routes go eight ways and cut no corners; a step costs its length times the mean cost of its two cells.
   */
  solveField: (problem: FieldProblem) => Promise<Float64Array>;
}

/** The first engine is the default. */
export function defineEntry(loaders: Partial<Record<EngineName, EngineLoader>>): CoreEntry {
  const [defaultEngine] = Object.keys(loaders) as [EngineName];

  const load: LoadWorld = async (spec) => {
    const world = withWorldDefaults(spec, defaultEngine);
    const { engine, tickThreads } = world;
    const loader = loaders[engine];
    if (!loader) {
      throw new CoreError(
        "bad_argument",
        `The engine must be ${defaultEngine} here. For ${engine}, import "endgate/core/${engine}" or "endgate/core".`,
      );
    }
    return { world, instance: await loader(tickThreads) };
  };

  async function reserveCore(spec: WorldSpec): Promise<() => Core> {
    const { world, instance } = await load(spec);
    return () => {
      createWorld(instance, world);
      instance.exports.applyTerrain();
      return new Core(instance, world);
    };
  }

  return {
    createCore: async (spec) => (await reserveCore(spec))(),
    reserveCore,
    solveField: (problem) => solveFieldOn(load, problem),
  };
}
