// Writes the code by which a snapshot reaches all of the core's state, so that no new field can be forgotten.
// Each class gets the methods `carryNumbers` and `carryColumns`, and all-state.ts calls them on every state object.
// A JSDoc tag on a field, a class or a state object says what may be left out:
//   @scratch     all of it: it is borrowed, or nothing in it outlives a call
//   @fixed       all of it: only `create` or `applyTerrain` sets it
//   @perBody     the rows past `pool.count`
//   @perSlot     the rows past `pool.untouchedSlot`
//   @live COUNT  the entries of a column past this expression
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { isState, parse } from "./module-state.ts";

export const ALL_STATE = "assembly/simulation/all-state.ts";

const ENTRY_BYTES: Record<string, number> = { Bytes: 1, Ints: 4, Totals: 8 };

/** Text by path, with forward slashes. */
export type Sources = Map<string, string>;

interface Declarations {
  classes: Map<string, ts.ClassDeclaration>;
  enums: Set<string>;
  /** Those that a snapshot holds. */
  objects: { name: string; type: string; node: ts.VariableDeclaration }[];
}

/** The statements that carry something. */
interface Walk {
  numbers: string[];
  columns: string[];
}

export function readCoreSources(): Sources {
  const paths = readdirSync("assembly", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `assembly/${path.replaceAll("\\", "/")}`);
  return new Map(paths.sort().map((path) => [path, readFileSync(path, "utf8").replaceAll("\r\n", "\n")]));
}

/** The sources with the walk added, on the lines that they had. Throws if some state cannot be carried. */
export function addStateWalk(sources: Sources): Sources {
  const files = [...sources].map(([path, text]) => parse(path, text));
  const declared = findDeclarations(files);
  const walks = new Map<ts.Node, Walk>();
  const reach = (type: string): void => {
    const node = declared.classes.get(type) as ts.ClassDeclaration;
    if (!walks.has(node)) walks.set(node, walkOfClass(node, declared, reach));
  };
  for (const { type } of declared.objects) reach(type);

  const walked = new Map(sources);
  const owners: string[] = [];
  for (const file of files) {
    refuseBorrowedObjects(file, declared, walks);
    const objects = declared.objects.filter(({ node }) => node.getSourceFile() === file);
    const classes = file.statements.filter((node) => walks.has(node));
    if (objects.length + classes.length === 0) continue;
    let text = file.text;
    for (const node of classes.reverse())
      text = `${text.slice(0, node.end - 1)}${methodsOf(walks.get(node) as Walk)}${text.slice(node.end - 1)}`;
    const carrier = importPath(file.fileName, "assembly/carrier.ts");
    const calls = joinWalks(
      objects.map(({ name, node }) => walkOfObject(name, extentOf(node, "$Extent.Whole"))),
    );
    walked.set(
      file.fileName,
      `import { carrier as $carrier, Extent as $Extent } from "${carrier}"; ${text}${functionsOf(calls, "$")}`,
    );
    if (objects.length > 0) owners.push(file.fileName);
  }
  return walked.set(ALL_STATE, allStateModule(owners, sources));
}

function findDeclarations(files: ts.SourceFile[]): Declarations {
  const statements = files.flatMap((file) => [...file.statements]);
  const classes = new Map<string, ts.ClassDeclaration>();
  for (const node of statements.filter(ts.isClassDeclaration)) {
    if (classes.has(nameOf(node))) refuse(node, "another class has its name");
    classes.set(nameOf(node), node);
  }
  const objects = statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .flatMap((node) => {
      if (!node.initializer || !isState(node.initializer) || isLeftOut(node)) return [];
      const type = (node.initializer as ts.NewExpression).expression.getText();
      const ofClass = classes.get(type) ?? refuse(node, "its class is not the core's own");
      return isLeftOut(ofClass) ? [] : { name: nameOf(node), type, node };
    });
  return { classes, enums: new Set(statements.filter(ts.isEnumDeclaration).map(nameOf)), objects };
}

function walkOfClass(node: ts.ClassDeclaration, declared: Declarations, reach: (type: string) => void): Walk {
  const parameters = node.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
  if (node.heritageClauses || parameters.some((it) => ts.isParameterPropertyDeclaration(it, it.parent)))
    refuse(node, "it must list all its fields in its own body");
  return joinWalks(
    carriedFields(node).map((field): Walk => {
      const [it, type] = [`this.${nameOf(field)}`, field.type?.getText() ?? ""];
      const extent = extentOf(field, extentOf(node, "extent"));
      if (type === "i32" || declared.enums.has(type))
        return { numbers: [`${it} = $carrier.number(${it});`], columns: [] };
      if (type === "bool") return { numbers: [`${it} = $carrier.number(${it} ? 1 : 0) != 0;`], columns: [] };
      if (type in ENTRY_BYTES) {
        const live = tagOf(field, "live") || `$carrier.liveEntries(${it}.length, ${extent})`;
        return {
          numbers: [],
          columns: [`$carrier.column(${it}, ${it}.length, ${live}, ${ENTRY_BYTES[type]});`],
        };
      }
      const element = type.replace(/\[\]$/, "");
      const ofClass =
        declared.classes.get(element) ??
        refuse(field, "make it an i32, a bool, a column or an object, or tag it @scratch");
      if (isLeftOut(ofClass)) return joinWalks([]);
      reach(element);
      if (element === type) return walkOfObject(it, extent);
      const { numbers, columns } = walkOfObject(`${it}[$index]`, extent);
      const loop = `for (let $index = 0; $index < ${it}.length; $index++)`;
      return { numbers: [`${loop} ${numbers}`], columns: [`${loop} ${columns}`] };
    }),
  );
}

/**
 * A restore writes through a field and cannot point it elsewhere, so a field must own its object. The pool's two
 * sets of bodies, which trade places, are known by their tag.
 */
function refuseBorrowedObjects(file: ts.SourceFile, declared: Declarations, walks: Map<ts.Node, Walk>): void {
  const visit = (node: ts.Node): void => {
    node.forEachChild(visit);
    if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) return;
    if (!ts.isPropertyAccessExpression(node.left) || ts.isNewExpression(node.right)) return;
    const [holder, name] = [node.left.expression.getText(), node.left.name.text];
    const owner =
      holder === "this"
        ? ts.findAncestor(node, ts.isClassDeclaration)
        : declared.classes.get(declared.objects.find((it) => it.name === holder)?.type ?? "");
    const field = owner && walks.has(owner) && carriedFields(owner).find((it) => nameOf(it) === name);
    if (field && declared.classes.has(field.type?.getText() ?? "") && !extentOf(field, ""))
      refuse(field, "it is given an object that is not new. Keep an id instead, or tag it @scratch");
  };
  visit(file);
}

function allStateModule(owners: string[], sources: Sources): string {
  const buildId = createHash("sha256")
    .update(JSON.stringify([...sources]))
    .digest()
    .readInt32LE();
  const imports = owners.map(
    (path, index) =>
      `import { $carryNumbers as numbers${index}, $carryColumns as columns${index} } from "${importPath(ALL_STATE, path)}";\n`,
  );
  const calls = owners.map((_, index) => ({
    numbers: [`numbers${index}();`],
    columns: [`columns${index}();`],
  }));
  return `${imports.join("")}export const BUILD_ID: i32 = ${buildId};\n${functionsOf(joinWalks(calls), "")}`;
}

function walkOfObject(object: string, extent: string): Walk {
  return { numbers: [`${object}.carryNumbers();`], columns: [`${object}.carryColumns(${extent});`] };
}

function joinWalks(walks: Walk[]): Walk {
  return { numbers: walks.flatMap((it) => it.numbers), columns: walks.flatMap((it) => it.columns) };
}

function methodsOf({ numbers, columns }: Walk): string {
  return `carryNumbers(): void { ${numbers.join(" ")} } carryColumns(extent: $Extent): void { ${columns.join(" ")} }`;
}

function functionsOf({ numbers, columns }: Walk, prefix: string): string {
  return (
    `export function ${prefix}carryNumbers(): void { ${numbers.join(" ")} }\n` +
    `export function ${prefix}carryColumns(): void { ${columns.join(" ")} }\n`
  );
}

function carriedFields(node: ts.ClassDeclaration): ts.PropertyDeclaration[] {
  return node.members.filter(ts.isPropertyDeclaration).filter((field) => !isLeftOut(field));
}

function isLeftOut(node: ts.Node): boolean {
  return (tagOf(node, "scratch") ?? tagOf(node, "fixed")) !== undefined;
}

function extentOf(node: ts.Node, otherwise: string): string {
  if (tagOf(node, "perBody") !== undefined) return "$Extent.PerBody";
  return tagOf(node, "perSlot") === undefined ? otherwise : "$Extent.PerSlot";
}

/** The text after the tag, if the node has it. */
function tagOf(node: ts.Node, name: string): string | undefined {
  const tag = ts.getJSDocTags(node).find(({ tagName }) => tagName.text === name);
  return tag && (ts.getTextOfJSDocComment(tag.comment) ?? "");
}

function nameOf({ name }: ts.NamedDeclaration): string {
  return name?.getText() ?? "";
}

function importPath(from: string, to: string): string {
  return `./${posix.relative(posix.dirname(from), to).replace(/\.ts$/, "")}`;
}

function refuse(node: ts.NamedDeclaration, why: string): never {
  throw new Error(`${node.getSourceFile().fileName}: a snapshot cannot carry "${nameOf(node)}": ${why}.`);
}
