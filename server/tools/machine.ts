import { arch, availableParallelism, cpus, type } from "node:os";

/** What a measurement was taken on. */
export interface Machine {
  processor: string;
  cores: number;
  system: string;
  runtime: string;
}

export function thisMachine(): Machine {
  const { bun, deno, node, v8 } = process.versions;
  return {
    processor: cpus()[0]?.model.trim() || "unknown processor",
    cores: availableParallelism(),
    system: `${type()} ${arch()}`,
    runtime: bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node} (V8 ${v8})`,
  };
}

export function describeMachine({ processor, cores, system, runtime }: Machine): string {
  return `${processor}, ${cores} ${cores === 1 ? "core" : "cores"}, ${system}, ${runtime}`;
}
