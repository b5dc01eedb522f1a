import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import envPaths from "env-paths";
import { LIMITS } from "../../host/common/limits.ts";
import { Limit as CoreLimit } from "../../host/engine/built/abi.ts";
import type { EngineName } from "../../host/engine/specs.ts";
import { EMPTY_ROOM_UNLOAD_SECONDS, MAX_CONNECTIONS, MAX_ROOMS, DEFAULT_POOL } from "../common/limits.ts";
import { STOP_SIGNALS } from "../common/signals.js";
import { DEFAULT_SERVER_NAME, PAGE_PATH } from "../protocol/messages.ts";
import { nonBlank, oneOf, type Parser, wholeNumber } from "./option-parsers.ts";
import { contentFiles, contentOption, engineOption, examples, maxLiveEnemiesOption } from "./options.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

interface ServeOptions {
  port: number;
  host: string;
  publicUrl?: string;
  dataDir: string;
  name: string;
  seed?: number;
  engine: EngineName;
  maxLiveEnemies: number;
  tickThreads?: number;
  content?: string[];
  maxRooms: number;
  maxConnections: number;
  idleSeconds: number;
  logLevel: string;
}

const publicOrigin: Parser<string> = (text) => {
  const url = URL.parse(text);
  const isBare = url && ["/", PAGE_PATH, PAGE_PATH.slice(0, -1)].includes(url.href.slice(url.origin.length));
  if (isBare && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError("Expected an address without a path, such as https://play.example.org.");
};

const serverName: Parser<string> = (text) => {
  if (/^[a-z0-9]{1,16}$/.test(text)) return text;
  throw new InvalidArgumentError("Expected 1 to 16 small letters and digits.");
};

async function serve(options: ServeOptions): Promise<void> {
  const { dataDir, name, seed, engine, maxLiveEnemies, content, logLevel, ...rest } = options;
  // Room threads make their own logs, from this.
  process.env.ENDGATE_LOG_LEVEL = logLevel;
  const { startServer } = await import("../server.ts");
  const server = await startServer({
    ...rest,
    dataFolder: resolve(dataDir),
    serverName: name,
    game: { seed, engine, maxLiveEnemies, content: await contentFiles(content) },
  });
  // The listeners stay, because npm passes on a Ctrl+C that the terminal has sent already.
  const stopped = new Promise((stop) => STOP_SIGNALS.forEach((it) => process.on(it, stop)));
  console.log(`Endgate is ready at ${server.link}`);
  if (options.publicUrl) console.log(`It listens for its proxy on ${server.origin}`);
  console.error("That link holds the owner's key. Friends get theirs from the Room button.");
  if (seed !== undefined && seed !== server.seed) {
    console.error(
      `The stored run goes on, on seed ${server.seed}. For seed ${seed}, use the game's menu or another --data-dir.`,
    );
  }

  await stopped;
  await server.close();
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the game and print its address")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), 4000)
    .option("--host <address>", "the address to listen on", nonBlank, "127.0.0.1")
    .option("--public-url <url>", "the address that a proxy offers", publicOrigin)
    .option(
      "--data-dir <dir>",
      "where runs and keys are kept",
      nonBlank,
      envPaths("endgate", { suffix: "" }).data,
    )
    .option("--seed <n>", "the battlefield of a new run (default: 1)", wholeNumber(0, LIMITS.seed))
    .addOption(engineOption())
    .addOption(maxLiveEnemiesOption(DEFAULT_POOL))
    .option(
      "--tick-threads <n>",
      "for each room's tick (default: large hordes share the spare cores)",
      wholeNumber(1, CoreLimit.Threads),
    )
    .addOption(contentOption())
    .option("--name <name>", "begins its room ids, for a proxy to route by", serverName, DEFAULT_SERVER_NAME)
    .option("--max-rooms <n>", "rooms besides the default one", wholeNumber(0, 100_000), MAX_ROOMS)
    .option("--max-connections <n>", "clients at once", wholeNumber(1, 1_000_000), MAX_CONNECTIONS)
    .option(
      "--idle-seconds <n>",
      "until an empty room leaves memory",
      wholeNumber(1, 1_000_000),
      EMPTY_ROOM_UNLOAD_SECONDS,
    )
    .option("--log-level <level>", LOG_LEVELS.join(", "), oneOf(LOG_LEVELS), "info")
    .addHelpText(
      "after",
      examples({
        "A second game, on another battlefield": "serve --seed 7 --port 4100 --data-dir second",
        "For friends on your network": "serve --host 0.0.0.0",
        "Behind a proxy": "serve --public-url https://play.example.org",
        "More rooms in the same memory": "serve --max-live-enemies 131072",
        "Play a mod": "serve --content my-mod",
      }),
    )
    .action(serve);
}
