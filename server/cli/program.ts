/** The subcommands. Each loads the game only when it runs, so help and errors are quick. */
import { Command } from "commander";
import { DESCRIPTION, RELEASE } from "../common/release.ts";
import { escapeConsoleOutput, escapeForTerminal } from "../common/terminal-escaping.ts";
import { UserError } from "../common/user-error.ts";
import { addCompareCommand } from "./compare.ts";
import { addContentCommand } from "./content.ts";
import { addDrillCommand } from "./drill.ts";
import { addLoadtestCommand } from "./loadtest.ts";
import { examples } from "./options.ts";
import { addReplayCommand } from "./replay.ts";
import { addServeCommand } from "./serve.ts";
import { addSweepCommand } from "./sweep.ts";
import { addWorkerCommand } from "./worker.ts";

export function createProgram(): Command {
  const program = new Command("endgate")
    .configureOutput({ outputError: (text, write) => write(escapeForTerminal(text)) })
    .description(DESCRIPTION)
    .version(RELEASE)
    .addHelpText(
      "after",
      examples({
        Play: "serve",
        "Time a siege of 100,000 goblins": "drill --bodies 100000",
        "WebAssembly against JavaScript": "compare",
        "Start a mod": "content init my-mod",
      }),
    );
  addServeCommand(program);
  addDrillCommand(program);
  addCompareCommand(program);
  addLoadtestCommand(program);
  addReplayCommand(program);
  addSweepCommand(program);
  addWorkerCommand(program);
  addContentCommand(program);
  return program;
}

export async function runProgram(): Promise<void> {
  escapeConsoleOutput();
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = error.exitCode;
  }
}
