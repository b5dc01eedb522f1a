/** The subcommands. Each loads the game only when it runs, so help and errors are quick. */
import { createRequire } from "node:module";
import { Command } from "commander";
import { guardConsole, printable } from "../common/terminal.ts";
import { UserError } from "../common/user-error.ts";
import { addCompare } from "./compare.ts";
import { addContent } from "./content.ts";
import { addDrill } from "./drill.ts";
import { addLoadtest } from "./loadtest.ts";
import { examples } from "./options.ts";
import { addReplay } from "./replay.ts";
import { addServe } from "./serve.ts";
import { addSweep } from "./sweep.ts";
import { addWorker } from "./worker.ts";

const { description, version } = createRequire(import.meta.url)("endgate/package.json");

guardConsole();

const program = new Command("endgate")
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .description(description)
  .version(version)
  .addHelpText(
    "after",
    examples({
      Play: "serve",
      "Time a siege of 100,000 goblins": "drill --bodies 100000",
      "WebAssembly against JavaScript": "compare",
      "Start a mod": "content init my-mod",
    }),
  );
for (const add of [addServe, addDrill, addCompare, addLoadtest, addReplay, addSweep, addWorker, addContent])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
