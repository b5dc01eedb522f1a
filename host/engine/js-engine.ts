// The core keeps its state in a few module-level objects, which suits Wasm, where each instance has its own.
// In JavaScript all worlds share one module, and a call first swaps its world's state into those objects.
// A copy of the module for each world would be simpler, but the JIT's profiles mix and it runs a few times slower.
import * as script from "./built/script.ts";
import type { EngineLoader, ExportsWithColumns, Instance, View } from "./instance.ts";

type Export = (...args: number[]) => unknown;

const { stateObjects, ...scriptExports } = script;
/** Where the state of the world that was called last is kept while another is in. */
let resident: object[] = [];

export const loadJs: EngineLoader = async () => instantiate();

function instantiate(): Instance {
  const exports = exportsOfNewWorld() as unknown as ExportsWithColumns<View>;
  return {
    exports,
    view: (_type, column, length) => exports.column(column).subarray(0, length) as never,
    another: instantiate,
  };
}

function exportsOfNewWorld(): Record<string, Export> {
  const world = stateObjects.map((shared) => new (shared.constructor as new () => object)());
  const inWorld =
    (call: Export): Export =>
    (...args) => {
      if (resident !== world) swapIn(world);
      return call(...args);
    };
  return Object.fromEntries(
    Object.entries(scriptExports).map(([name, call]) => [name, inWorld(call as Export)]),
  );
}

function swapIn(world: object[]): void {
  resident.forEach((state, index) => Object.assign(state, stateObjects[index]));
  stateObjects.forEach((shared, index) => Object.assign(shared, world[index]));
  resident = world;
}
