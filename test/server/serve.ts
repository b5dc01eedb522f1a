import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onOrigin, readLink } from "../../server/protocol/links.ts";

/** The built command. Worker threads cannot load TypeScript, so tests run what users run. */
export const ENDGATE = join(import.meta.dirname, "../../dist/server/cli/main.js");

/** Of every server whose data is temporary, so that one can take another's place on a port. */
const OWNER_KEY = randomBytes(16).toString("hex");

export interface TestServer {
  /** The owner's link, on the server's own port; `connect` takes it too. */
  url: string;
  /** That link as it was printed. */
  link: string;
  port: number;
  pid: number;
  /** Standard error so far. */
  log(): string;
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts `endgate serve` with these options. Unless they say otherwise, its port is any and its data temporary. */
export const serve = (...options: string[]) => serveUnder([process.execPath, ENDGATE], ...options);

/** The same, with this command in place of `endgate`. */
export async function serveUnder([command, ...args]: string[], ...options: string[]): Promise<TestServer> {
  const data = mkdtempSync(join(tmpdir(), "endgate-data-"));
  writeFileSync(join(data, "owner.key"), OWNER_KEY);
  const child = spawn(command!, [...args, "serve", "--port", "0", "--data-dir", data, ...options]);
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const kill = () => child.kill();
  process.once("exit", kill);
  const exited = once(child, "close").finally(() => {
    process.off("exit", kill);
    rmSync(data, { recursive: true, force: true });
  });
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };

  const printed: string[] = [];
  for await (const line of createInterface({ input: child.stdout })) {
    if (printed.push(/https?:\S+/.exec(line)![0]) < 2 && options.includes("--public-url")) continue;
    const link = new URL(printed[0]!);
    const url = new URL(onOrigin(link, printed.at(-1)!));
    child.stdout.resume();
    return { url: url.href, link: link.href, port: Number(url.port), pid: child.pid!, log: () => log, stop };
  }
  await exited;
  throw new Error(`The server ended without printing its URL.\n${log}`);
}

export async function metric({ url }: TestServer, name: string): Promise<number> {
  const headers = { authorization: `Bearer ${readLink(url).key}` };
  const lines = (await (await fetch(new URL("/metrics", url), { headers })).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))!.slice(name.length));
}
