/** The entry of a suite's process. Its arguments are the suite's module, the clock and the earlier commit. */
import type { Suite } from "./results.ts";

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const [path = "", clock, against = "null"] = process.argv.slice(2);
const { suite }: { suite: Suite } = await import(path);
const results = await suite(clock === "cpu" ? cpuMs : () => performance.now(), JSON.parse(against));
process.send?.(results, () => process.exit());
