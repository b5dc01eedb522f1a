import type { Command } from "commander";
import { nonBlank } from "./option-parsers.ts";
import { addFolder, examples } from "./options.ts";

async function init(folder: string, options: { partial?: boolean }): Promise<void> {
  const { writeContentFolder } = await import("../content/write-folder.ts");
  await writeContentFolder(folder, options);
  const what = options.partial ? "an empty mod" : "the stock content";
  console.log(`Wrote ${what} to ${folder}. Edit it, then play it with "endgate serve --content".`);
}

async function check(folders: string[]): Promise<void> {
  const { readContentFolders } = await import("../content/folder.ts");
  const { isOnStock, warnings } = await readContentFolders(folders);
  for (const line of warnings()) console.error(line);
  console.log(
    `The content in ${folders.join(", ")} is ready to play${isOnStock ? ", on top of the stock content" : ""}.`,
  );
}

export function addContentCommand(program: Command): void {
  const initExample = {
    "Start a mod": "content init --partial my-mod",
    "Copy the stock content": "content init my-game",
  };
  const checkExample = { "List its faults": "content check my-mod" };
  const content = program
    .command("content")
    .description("write and check content folders, for mods")
    .addHelpText("after", examples({ ...initExample, ...checkExample, "Play it": "serve --content my-mod" }));
  content
    .command("init")
    .description("write an editable copy of the stock content, with JSON Schemas")
    .argument("<dir>", "where to write; nothing in it is ever overwritten", nonBlank)
    .option("--partial", "write empty files instead, for a mod that holds only what it changes")
    .addHelpText("after", examples(initExample))
    .action(init);
  content
    .command("check")
    .description(
      "check content's syntax, ranges, keys and references, and warn of fields that have no effect",
    )
    .argument("<dirs...>", "the folder to check, or several mods in order", addFolder)
    .addHelpText("after", examples(checkExample))
    .action(check);
}
