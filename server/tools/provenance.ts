import { arch, availableParallelism, cpus, type } from "node:os";
import { RULES_VERSION } from "../../host/index.ts";
import { type Build, type Machine, UNKNOWN_PROCESSOR } from "../../host/tools/provenance.ts";
import { RELEASE } from "../common/release.ts";

export const THIS_BUILD: Build = { version: RELEASE, rules: RULES_VERSION };

export function thisMachine(): Machine {
  const { bun, deno, node, v8 } = process.versions;
  return {
    processor: cpus()[0]?.model.trim() || UNKNOWN_PROCESSOR,
    cores: availableParallelism(),
    system: `${type()} ${arch()}`,
    runtime: bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node} (V8 ${v8})`,
  };
}
