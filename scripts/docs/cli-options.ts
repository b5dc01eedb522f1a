/** The reference of the command line's options, from their definitions. */
import { type Command, InvalidArgumentError, type Option } from "commander";
import { createProgram } from "../../server/cli/program.ts";
import { generatedPage, table } from "./markdown.ts";

export const CLI_OPTIONS_PAGE = new URL("../../docs/reference/cli-options.md", import.meta.url);

const INTRODUCTION = `Every option of every \`endgate\` command. [The command line](../cli.md) shows how to use them.`;

/** The commands that do something, as opposed to holding others. */
export function leafCommands(command: Command): Command[] {
  return command.commands.length > 0 ? command.commands.flatMap(leafCommands) : [command];
}

export function cliOptionsPage(): Promise<string> {
  const sections = leafCommands(createProgram()).flatMap(section);
  return generatedPage(CLI_OPTIONS_PAGE, "Command-line options", "server/cli/", [INTRODUCTION, ...sections]);
}

function section(command: Command): string[] {
  const name = command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
  const rows = [
    ...command.registeredArguments.map((it) => [`\`<${it.name()}>\``, it.description, "", "required"]),
    ...command.options.map((it) => {
      const accepted = acceptedValues(it);
      const meaning = accepted.includes(it.description) ? "" : it.description;
      return [`\`${it.flags}\``, meaning, accepted, defaultOf(it)];
    }),
  ];
  return [
    `## ${name}`,
    `${command.description().replace(/^./, (first) => first.toUpperCase())}.`,
    table(["Option", "Meaning", "Accepts", "Default"], rows),
  ];
}

/** A parser says what it expects when it refuses a blank. */
function acceptedValues(option: Option): string {
  try {
    option.parseArg?.("", undefined);
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    const expected = error.message.replace(/^Expected |\.$/g, "");
    if (!expected.endsWith("blanks"))
      return option.flags.endsWith("<list>") ? `a list, each ${expected}` : expected;
  }
  return "";
}

function defaultOf({ long, mandatory, defaultValue, defaultValueDescription }: Option): string {
  if (mandatory) return "required";
  if (long === "--data-dir") return "[by platform](../hosting.md#the-data-folder)";
  return defaultValue === undefined ? "" : `\`${defaultValueDescription ?? defaultValue}\``;
}
