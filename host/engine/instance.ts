import type { Column } from "./built/abi.ts";
import type { CoreExports } from "./built/exports.ts";
import type { HelperPool } from "./threads/helper-pool.ts";

export type View = Uint8Array | Int32Array | Float64Array;
type ViewType<Of extends View> = new (buffer: ArrayBuffer, byteOffset: number, length: number) => Of;

/** One world's worth of core, on any engine. */
export interface Instance {
  exports: Omit<CoreExports, "column">;
  /** The first `length` entries of a column, in place. */
  view<Of extends View>(type: ViewType<Of>, column: Column, length: number): Of;
  /** An empty instance of the same engine, with as many threads. */
  another(): Instance;
  /** Only in a world that asked for threads. */
  helpers?: HelperPool;
}

export type ExportsWithColumns<Address> = Instance["exports"] & { column(which: Column): Address };

/** Loads an engine's code, and gives an empty instance of it. */
export type EngineLoader = (threads: number) => Promise<Instance>;
