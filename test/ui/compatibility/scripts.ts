import { parse } from "acorn";
import { full } from "acorn-walk";
import { transformSync } from "esbuild";
import { BUILD_TARGET } from "../../../ui/browsers.ts";
import { child, isLacking, MDN } from "./support.ts";

const GLOBAL_OBJECTS = ["globalThis", "window", "self"];
const INSTANCES = {
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
  performance: "Performance",
};
const MAKES_ITERATOR = ["keys", "values", "entries", "matchAll"];

const { builtins, regular_expressions: patterns } = MDN.javascript;
/** A bundler cannot rewrite these: it turns the literal into a call, which fails when it runs. Each is sought in "pattern/flags". */
const REGEXP_FEATURES = [
  ["flag d", /\/[a-z]*d[a-z]*$/, builtins.RegExp.hasIndices],
  ["flag v", /\/[a-z]*v[a-z]*$/, builtins.RegExp.unicodeSets],
  ["lookbehind", /\(\?<[=!]/, patterns.lookbehind_assertion],
  ["modifier", /\(\?[ims-]+:/, patterns.modifier],
  ["repeated name", /(\(\?<\w+>).*\1/, patterns.named_capturing_group.duplicate_named_capturing_groups],
] as const;

const globalNamed = (name: string) =>
  child(builtins, name) ?? child(MDN.api, name) ?? child(MDN.api.Window, name);

/** A bundle has no types, so a member counts as lacking only if it is lacking on everything that has one so named. */
const LACKING_MEMBERS = (() => {
  const members = [builtins, builtins.Intl, MDN.api]
    .flatMap(Object.values)
    .flatMap(Object.entries)
    .map(([name, member]) => ({ name: name.replace(/_static$/, ""), lacking: isLacking(member) }));
  const supported = new Set(members.filter(({ lacking }) => !lacking).map(({ name }) => name));
  return new Set(members.map(({ name }) => name).filter((name) => !supported.has(name)));
})();

/** Whether esbuild would have to rewrite the code for the supported browsers. */
function hasNewSyntax(code: string): boolean {
  const [newest, oldest] = ["esnext", BUILD_TARGET].map((target) => transformSync(code, { target }).code);
  return newest !== oldest;
}

const textOf = (node) =>
  node?.type === "TemplateLiteral" && node.quasis.length === 1 ? node.quasis[0].value.cooked : node?.value;
const memberOf = (node) =>
  node.type === "MemberExpression" && !node.computed ? node.property.name : undefined;
const globalOf = (node) => (GLOBAL_OBJECTS.includes(node.object?.name) ? memberOf(node) : node.name);

/** What a script uses that a supported browser lacks: syntax, regular expressions, globals and their members. */
export function lackingInScript(code: string): string[] {
  const found = new Set<string>(hasNewSyntax(code) ? ["syntax"] : []);
  const [called, defined] = [new Set<string>(), new Set<string>()];

  function checkRegExp(pattern: unknown, flags: unknown) {
    for (const [name, sign, feature] of REGEXP_FEATURES) {
      if (sign.test(`${pattern ?? ""}/${flags ?? ""}`) && isLacking(feature)) found.add(`RegExp ${name}`);
    }
  }

  function checkCall({ callee, arguments: parameters, optional }) {
    if (globalOf(callee) === "RegExp") checkRegExp(textOf(parameters[0]), textOf(parameters[1]));
    const method = memberOf(callee);
    if (!method || optional) return;
    called.add(method);
    const maker = callee.object.callee;
    const isOnIterator = maker && MAKES_ITERATOR.includes(memberOf(maker)) && maker.object.name !== "Object";
    if (isOnIterator && isLacking(child(builtins.Iterator, method))) found.add(`Iterator.${method}`);
  }

  const program = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  // A minifier may give a binding the name of a global that the bundle does not use, such as `ML`.
  const topLevel = program.body.flatMap((node) => node.declarations ?? node.specifiers ?? node);
  const ownNames = new Set(topLevel.map((node) => (node.id ?? node.local)?.name));

  full(program, (node) => {
    if (node.regex) checkRegExp(node.regex.pattern, node.regex.flags);
    if (/^(Call|New)Expression$/.test(node.type)) checkCall(node);
    if (/^(Property|MethodDefinition|PropertyDefinition)$/.test(node.type)) defined.add(node.key.name);
    if (node.type === "AssignmentExpression") defined.add(memberOf(node.left));

    const name = globalOf(node);
    if (name && !(node.name && ownNames.has(name)) && isLacking(globalNamed(name))) found.add(name);
    const [owner, member] = [node.object && globalOf(node.object), memberOf(node)];
    if (!owner || !member) return;
    const features = globalNamed(Object.hasOwn(INSTANCES, owner) ? INSTANCES[owner] : owner);
    if (isLacking(child(features, `${member}_static`) ?? child(features, member)))
      found.add(`${owner}.${member}`);
  });

  const isNamed = (method: string) => [...found].some((it) => it === method || it.endsWith(`.${method}`));
  for (const method of called) {
    if (LACKING_MEMBERS.has(method) && !defined.has(method) && !isNamed(method)) found.add(`.${method}()`);
  }
  return [...found].sort();
}
