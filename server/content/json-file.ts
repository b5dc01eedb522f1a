/** JSON as people edit it: comments and trailing commas are fine, and every fault has a line. */
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { quote } from "../../content/validation.ts";
import { readTextFile } from "../common/text-file.ts";
import { UserError } from "../common/user-error.ts";

const MAX_NESTING = 32;
/** The fullest file that the schemas allow holds under half as many. */
const MAX_VALUES = 200_000;
const SYNTAX = { allowTrailingComma: true };

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "expected a number, true, false, or text in straight double quotes",
  InvalidNumberFormat: "expected a number such as 2.5",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "expected the end of the file",
  UnexpectedEndOfComment: "expected the */ that ends this comment",
  UnexpectedEndOfString: "expected the quote that ends this text",
  UnexpectedEndOfNumber: "expected a number such as 2.5",
  InvalidUnicode: "expected four hexadecimal digits after \\u",
  InvalidEscapeCharacter: "expected a backslash to be written \\\\",
  InvalidCharacter: "expected no tab or control character inside text",
};

export interface JsonFile {
  value: unknown;
  /** The line of the value at a path or, if it is missing, of the nearest one round it. */
  lineOf(path: string[]): number;
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++)
    if (text[index] === "\n" || (text[index] === "\r" && text[index + 1] !== "\n")) line++;
  return line;
}

/** Throws at the first fault. A key given twice is one, since either value might be the one meant. */
function checkSyntax(path: string, text: string): void {
  const fail = (offset: number, cause: string): never => {
    throw new UserError(`${path}:${lineAt(text, offset)}: ${cause}.`);
  };
  const openKeys: Set<string>[] = [];
  let values = 0;
  const count = (offset: number): void => {
    if (++values > MAX_VALUES) fail(offset, `expected at most ${MAX_VALUES} values in the file`);
  };
  const open = (offset: number): void => {
    count(offset);
    if (openKeys.push(new Set()) > MAX_NESTING)
      fail(offset, `expected at most ${MAX_NESTING} levels of nesting`);
  };
  const close = (): void => void openKeys.pop();
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_, offset) => count(offset),
      onObjectProperty(key, offset) {
        const keys = openKeys.at(-1);
        if (keys?.has(key)) fail(offset, `expected the key ${quote(key)} only once`);
        keys?.add(key);
      },
      onError(code, offset, length) {
        if (text.trim() === "") fail(0, "the file is empty");
        const isCut = offset + length >= text.trimEnd().length && openKeys.length > 0 && text[offset] !== "}";
        if (isCut) fail(offset, "the file ends too soon; it is cut short or lacks a closing bracket");
        fail(offset, CAUSES[printParseErrorCode(code)] ?? "expected JSON");
      },
    },
    SYNTAX,
  );
}

export async function readJsonFile(path: string): Promise<JsonFile> {
  const text = await readTextFile(path);
  checkSyntax(path, text);
  const tree = parseTree(text, [], SYNTAX);
  const lineOf = (steps: string[]): number => {
    let node = tree as Node;
    for (const step of steps) {
      const child = findNodeAtLocation(node, [node.type === "array" ? Number(step) : step]);
      if (!child) break;
      node = child;
    }
    return lineAt(text, node.offset);
  };
  return { value: tree && getNodeValue(tree), lineOf };
}
