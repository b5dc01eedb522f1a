// The JavaScript engine swaps each world's state into the core's module-level objects, so it must know them all.
import ts from "typescript";

export const parse = (path: string, text: string): ts.SourceFile =>
  ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);

/** Throws if a file keeps state anywhere but in a top-level `const name = new Class()`. */
export function checkModuleState(path: string, text: string): void {
  const refuse = (node: ts.Node): never => {
    throw new Error(
      `${path}: keep state in a top-level "const name = new Class()", not in: ${node.getText()}`,
    );
  };
  for (const node of parse(path, text).statements) {
    if (ts.isVariableStatement(node)) {
      const { flags, declarations } = node.declarationList;
      const allowed = declarations.every(({ initializer: it }) => it && (isState(it) || isConstant(it)));
      if (!allowed || !(flags & ts.NodeFlags.Const)) refuse(node);
    } else if (ts.isClassDeclaration(node)) {
      for (const it of node.members)
        if (ts.getCombinedModifierFlags(it) & ts.ModifierFlags.Static) refuse(it);
    } else if (ts.isModuleDeclaration(node) || ts.isExpressionStatement(node)) refuse(node);
  }
}

export const isState = (node: ts.Node): boolean => ts.isNewExpression(node) && !node.arguments?.length;

function isConstant(node: ts.Node): boolean {
  if (ts.isBinaryExpression(node)) return isConstant(node.left) && isConstant(node.right);
  if (ts.isPrefixUnaryExpression(node)) return isConstant(node.operand);
  if (ts.isParenthesizedExpression(node) || ts.isPropertyAccessExpression(node))
    return isConstant(node.expression);
  return ts.isNumericLiteral(node) || ts.isIdentifier(node) || ts.isArrowFunction(node);
}

/** Adds the export `stateObjects`. It also turns esbuild's `var` back into `const`, which the JIT folds as asc does. */
export function exportModuleState(bundle: string): string {
  const { statements } = parse("bundle.js", bundle);
  const names = statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .flatMap(({ name, initializer }) => (initializer && isState(initializer) ? name.getText() : []));
  const code = statements.map((node) =>
    ts.isVariableStatement(node) ? `const${node.getText().slice("var".length)}` : node.getText(),
  );
  return `${code.join("\n")}\nexport const stateObjects: object[] = [${names.join(", ")}];\n`;
}
