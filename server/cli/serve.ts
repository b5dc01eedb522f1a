import { once } from "node:events";
import type { Command } from "commander";
import { type EngineName, ENGINES } from "../../host/engine/specs.ts";
import { isLoopback } from "../http/foreign.ts";
import { cannot } from "../user-error.ts";
import { contentFiles, contentOption, DEFAULT_ENGINE, examples, MAX_SEED, poolOption } from "./options.ts";
import { filled, oneOf, wholeNumber } from "./values.ts";

interface ServeOptions {
  port: number;
  host: string;
  seed: number;
  engine: EngineName;
  maxLiveEnemies: number;
  content?: string;
}

async function serve({ host, port, content, ...game }: ServeOptions): Promise<void> {
  const { startServer } = await import("../server.ts");
  const server = await startServer({
    host,
    port,
    game: { ...game, content: await contentFiles(content) },
  }).catch(cannot(`listen on ${host}, port ${port}`));
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM"), server.crashed]);
  console.log(`Endgate is ready at ${server.url}`);
  if (!isLoopback(host)) console.error("Anyone who can reach this port can play and restart the game.");

  const cause = await stopped;
  await server.close();
  if (cause instanceof Error) throw cause;
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the game and print its address")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), 4000)
    .option("--host <address>", "the address to listen on", filled, "127.0.0.1")
    .option("--seed <n>", "the battlefield's seed", wholeNumber(0, MAX_SEED), 1)
    .option("--engine <name>", ENGINES.join(", "), oneOf(ENGINES), DEFAULT_ENGINE)
    .addOption(poolOption())
    .addOption(contentOption())
    .addHelpText(
      "after",
      examples({
        "Another battlefield, on another port": "serve --seed 7 --port 4100",
        "Room for a million goblins at once": "serve --max-live-enemies 1048576",
        "Play a mod": "serve --content my-mod",
      }),
    )
    .action(serve);
}
