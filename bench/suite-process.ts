/** The entry of a suite's process. Its arguments are the suite's module and the clock. */
import type { Suite } from "./results.ts";

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const [path = "", clock] = process.argv.slice(2);
const { suite }: { suite: Suite } = await import(path);
const results = await suite(clock === "cpu" ? cpuMs : () => performance.now());
process.send?.(results, () => process.exit());
