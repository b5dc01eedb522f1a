// The ABI as a C header, with the comments of assembly/. It assumes no runtime.
import { describeAbi } from "./abi.ts";
import { readMeanings, readSignatures, type Signature } from "./interface.ts";

const INTRODUCTION = `/*
 * The interface of Endgate's core.wasm and core-scalar.wasm, for C and C++. Generated from the core's source.
 *
 * The functions are declared here and defined by you, for your Wasm runtime: ENDGATE_EXPORTS lists them, so that
 * one macro can define them all. examples/c does that for wasm2c, and docs/embedding.md gives the order of calls.
 */`;

const WIDTH = 110;

/** "maxHp" and "MaxHp" are "max_hp". */
const snakeCase = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();
const macroName = (...names: string[]): string =>
  ["endgate", ...names.map(snakeCase)].join("_").toUpperCase();
const functionName = ({ name }: Signature): string => `endgate_${snakeCase(name)}`;

function comment(text = "", indent = ""): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH}}(?=\\s|$)|\\S+`, "g")) ?? [];
  if (lines.length <= 1) return lines.map((line) => `${indent}/** ${line} */`);
  return ["/**", ...lines.map((line) => ` * ${line}`), " */"].map((line) => indent + line);
}

const parametersOf = ({ parameters }: Signature): string =>
  `(${["endgate_core *core", ...parameters.map((it) => `int32_t ${snakeCase(it)}`)].join(", ")})`;

const argumentsOf = ({ parameters }: Signature): string =>
  `(${["core", ...parameters.map(snakeCase)].join(", ")})`;

/** What ships as `endgate/endgate.h`. */
export function cHeader(): string {
  const { constants, enums } = describeAbi();
  const [meanings, signatures] = [readMeanings(), readSignatures()];
  const sections = [
    [INTRODUCTION, "#ifndef ENDGATE_H", "#define ENDGATE_H"],
    ["#include <stdint.h>"],
    ["#ifdef __cplusplus", 'extern "C" {', "#endif"],
    Object.entries(constants).flatMap(([name, value]) => [
      ...comment(meanings.get(name)),
      `#define ${macroName(name)} ${value < 0 ? `(${value})` : value}`,
    ]),
    ...Object.entries(enums).map(([name, members]) => [
      ...comment(meanings.get(name)),
      `enum endgate_${snakeCase(name)}_value {`,
      ...Object.entries(members).flatMap(([member, value]) => [
        ...comment(meanings.get(`${name}.${member}`), "  "),
        `  ${macroName(name, member)} = ${value},`,
      ]),
      "};",
    ]),
    [
      ...comment("One instance of the module, which is one world. Its layout is yours to define."),
      "typedef struct endgate_core endgate_core;",
    ],
    ...signatures.map((it) => [...comment(it.summary), `int32_t ${functionName(it)}${parametersOf(it)};`]),
    [
      ...comment(
        "Expands X(function, the export's name in the module, (parameters), (arguments)) for each function.",
      ),
      [
        "#define ENDGATE_EXPORTS(X)",
        ...signatures.map(
          (it) => `  X(${functionName(it)}, ${it.name}, ${parametersOf(it)}, ${argumentsOf(it)})`,
        ),
      ].join(" \\\n"),
    ],
    ["#ifdef __cplusplus", "}", "#endif"],
    ["#endif"],
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
