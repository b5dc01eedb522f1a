import { instantiateSync } from "@assemblyscript/loader";
import { type Column, Limit } from "./built/abi.ts";
import { SCALAR_BASE64, SIMD_BASE64 } from "./built/wasm.ts";
import { CoreError } from "./errors.ts";
import type { CoreExports } from "./built/exports.ts";
import { instantiateJsEngine } from "./js-engine.ts";
import { ENGINES, type EngineName } from "./specs.ts";
import type { HelperPool } from "./threads/helper-pool.ts";

type View = Uint8Array | Int32Array | Float64Array;
type ViewType<Of extends View> = new (buffer: ArrayBuffer, byteOffset: number, length: number) => Of;

/** One world's worth of core, on any engine. */
export interface Instance {
  exports: Omit<CoreExports, "column">;
  /** The first `length` entries of a column, in place. */
  view<Of extends View>(type: ViewType<Of>, column: Column, length: number): Of;
  /** Only in a world that asked for threads. */
  helpers?: HelperPool;
}

type WithColumns<Address> = Omit<CoreExports, "column"> & { column(which: Column): Address };

const modules = new Map<string, Promise<WebAssembly.Module>>();

export async function instantiate(engine: EngineName, threads = 1): Promise<Instance> {
  if (!ENGINES.includes(engine)) {
    throw new CoreError("bad_argument", `The engine must be one of ${ENGINES.join(", ")}.`);
  }
  checkThreads(threads, Limit.Threads);
  if (engine === "js") {
    const exports = instantiateJsEngine() as unknown as WithColumns<View>;
    return { exports, view: (_type, column, length) => exports.column(column).subarray(0, length) as never };
  }
  if (engine === "wasm-simd" && threads > 1) return instantiateWithThreads(threads);
  const { instance } = instantiateSync(await compiled(engine === "wasm" ? SCALAR_BASE64 : SIMD_BASE64));
  return wasmInstance(instance.exports);
}

export function checkThreads(threads: number, most: number, reason = ""): void {
  if (!Number.isInteger(threads) || threads < 1 || threads > most)
    throw new CoreError("bad_argument", `tickThreads must be a whole number from 1 to ${most}${reason}.`);
}

async function instantiateWithThreads(threads: number): Promise<Instance> {
  const { canShareMemory, instantiateThreaded, THREADED_BASE64 } =
    await import("./threads/threaded-module.ts");
  if (!canShareMemory()) {
    throw new CoreError(
      "bad_argument",
      "tickThreads must be 1 here. In a browser, threads need a worker on a page that is cross-origin isolated.",
    );
  }
  const { exports, helpers } = instantiateThreaded(await compiled(THREADED_BASE64), threads);
  return { ...wasmInstance(exports), helpers };
}

function wasmInstance(untyped: WebAssembly.Exports): Instance {
  const exports = untyped as unknown as WithColumns<number> & { memory: WebAssembly.Memory };
  return {
    exports,
    view: (type, column, length) => new type(exports.memory.buffer, exports.column(column), length),
  };
}

/** `Uint8Array.from` would first make a list of every character. */
function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

function compiled(base64: string): Promise<WebAssembly.Module> {
  const module = modules.get(base64) ?? WebAssembly.compile(decodeBase64(base64));
  modules.set(base64, module);
  return module;
}
