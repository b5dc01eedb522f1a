import type { Command } from "commander";
import { nonBlank } from "./option-parsers.ts";
import { examples } from "./options.ts";

async function init(folder: string): Promise<void> {
  const { writeContentFolder } = await import("../content/folder.ts");
  await writeContentFolder(folder);
  console.log(`Wrote the stock content to ${folder}. Edit it, then play it with "endgate serve --content".`);
}

async function check(folder: string): Promise<void> {
  const { readContentFolder } = await import("../content/folder.ts");
  const { ignored } = await readContentFolder(folder);
  console.log(`The content in ${folder} is ready to play.`);
  if (ignored.length > 0)
    console.error(`The game does not read ${ignored.map((name) => JSON.stringify(name)).join(", ")}.`);
}

export function addContentCommand(program: Command): void {
  const initExample = { "Start a mod": "content init my-mod" };
  const checkExample = { "List its faults": "content check my-mod" };
  const content = program
    .command("content")
    .description("write and check content folders, for mods")
    .addHelpText("after", examples({ ...initExample, ...checkExample, "Play it": "serve --content my-mod" }));
  content
    .command("init")
    .description("write an editable copy of the stock content, with JSON Schemas")
    .argument("<dir>", "where to write; nothing in it is ever overwritten", nonBlank)
    .addHelpText("after", examples(initExample))
    .action(init);
  content
    .command("check")
    .description("check a content folder's syntax, ranges, keys and references")
    .argument("<dir>", "the folder to check", nonBlank)
    .addHelpText("after", examples(checkExample))
    .action(check);
}
