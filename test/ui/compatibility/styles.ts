import { parse } from "postcss";
import { child, isLacking, MDN } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;

/** MDN files a function under its type, as `color-mix` under `color`. */
const functionNamed = (name: string) =>
  [types, types.color, types.image, types.gradient, types["easing-function"], types["basic-shape"]]
    .map((type) => child(type, name))
    .find(Boolean);

const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name]) => name!);

/** What a style sheet uses that a supported browser lacks: at-rules, selectors, properties and their values. */
export function lackingInStyles(css: string): string[] {
  const found = new Set<string>();
  const check = (label: string, feature, prefix?: string) => isLacking(feature, prefix) && found.add(label);

  parse(css).walk((node) => {
    if (node.type === "atrule") {
      check(`@${node.name}`, child(atRules, node.name));
      for (const query of matches(node.params, /\(([a-z-]+)/g))
        check(`@${node.name} (${query})`, child(child(atRules, node.name), query));
    } else if (node.type === "rule") {
      if (node.parent?.type === "rule") check("nesting", selectors.nesting);
      for (const name of matches(node.selector, /:([a-z][a-z-]*)/g))
        check(`:${name}`, child(selectors, name));
    } else if (node.type === "decl") {
      const property = child(properties, node.prop);
      const hasPrefixed = node.parent!.some((it) => it.type === "decl" && it.prop === `-webkit-${node.prop}`);
      check(node.prop, property, hasPrefixed ? "-webkit-" : undefined);
      const value = node.value.replace(/url\([^)]*\)|--[\w-]+|"[^"]*"|'[^']*'/g, "");
      for (const name of matches(value, /([a-z][a-z\d-]*)\(/g)) check(`${name}()`, functionNamed(name));
      for (const unit of matches(value, /\b\d+([a-z]+)\b/g)) check(unit, child(types.length, unit));
      if (isLacking(property)) return;
      for (const word of matches(value, /([a-z][a-z-]*)/g))
        check(`${node.prop}: ${word}`, child(property, word));
    }
  });
  return [...found].sort();
}
