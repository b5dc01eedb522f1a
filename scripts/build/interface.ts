// Reads the core's interface out of its source, so that types, JSON and docs cannot disagree with it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const ASSEMBLY = join(import.meta.dirname, "../../assembly");

export interface Signature {
  name: string;
  parameters: string[];
  summary: string;
}

/** The functions that assembly/index.ts exports, in its order. */
export function readSignatures(): Signature[] {
  return parse("index")
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ moduleSpecifier }) => parse((moduleSpecifier as ts.StringLiteral).text).statements)
    .filter(ts.isFunctionDeclaration)
    .filter((declaration) => ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export)
    .map((declaration) => ({
      name: declaration.name?.text ?? "",
      parameters: declaration.parameters.map(({ name }) => name.getText()),
      summary: summaryOf(declaration),
    }));
}

/** The comments in assembly/abi.ts, by the name of a constant or an enumeration, or by `Enumeration.Member`. */
export function readMeanings(): Map<string, string> {
  const meanings = new Map<string, string>();
  const visit = (node: ts.Node): void => {
    if (ts.isVariableDeclaration(node) || ts.isEnumDeclaration(node))
      meanings.set(node.name.getText(), summaryOf(node));
    if (ts.isEnumMember(node))
      meanings.set(`${node.parent.name.text}.${node.name.getText()}`, summaryOf(node));
    node.forEachChild(visit);
  };
  visit(parse("abi"));
  return meanings;
}

function parse(module: string): ts.SourceFile {
  const path = join(ASSEMBLY, `${module}.ts`);
  return ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
}

function summaryOf(node: ts.Node): string {
  const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
  return (ts.getTextOfJSDocComment(comment) ?? "").replace(/\s+/g, " ");
}
