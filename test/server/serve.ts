import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The built command. Worker threads cannot load TypeScript, so tests run what users run. */
export const ENDGATE = join(import.meta.dirname, "../../dist/server/cli/main.js");

export interface TestServer {
  /** The shell's address; `connect` takes it too. */
  url: string;
  port: number;
  pid: number;
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts `endgate serve` with these options, on a free port unless they name one. */
export async function serve(...options: string[]): Promise<TestServer> {
  const child = spawn(process.execPath, [ENDGATE, "serve", "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill();
  process.once("exit", kill);
  const exited = once(child, "exit").finally(() => process.off("exit", kill));
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, port: Number(new URL(url).port), pid: child.pid!, stop };
  }
  throw new Error("The server ended without printing its URL.");
}
