import { instantiateSync } from "@assemblyscript/loader";
import type { ExportsWithColumns, Instance } from "./instance.ts";

const modules = new Map<string, Promise<WebAssembly.Module>>();

export async function loadWasm(base64: string): Promise<Instance> {
  const module = await compiled(base64);
  const instantiate = (): Instance => wasmInstance(instantiateSync(module).instance.exports, instantiate);
  return instantiate();
}

export function wasmInstance(untyped: WebAssembly.Exports, another: () => Instance): Instance {
  const exports = untyped as unknown as ExportsWithColumns<number> & { memory: WebAssembly.Memory };
  return {
    exports,
    view: (type, column, length) => new type(exports.memory.buffer, exports.column(column), length),
    another,
  };
}

export function compiled(base64: string): Promise<WebAssembly.Module> {
  const module = modules.get(base64) ?? WebAssembly.compile(decodeBase64(base64));
  modules.set(base64, module);
  return module;
}

/** `Uint8Array.from` would first make a list of every character. */
function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
