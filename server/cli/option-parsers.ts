/** Parsers of option values. Each returns the value, or says in a sentence what it expected. */
import { InvalidArgumentError } from "commander";

export const MAX_LIST_VALUES = 10_000;

export type Parser<Value> = (text: string) => Value;

function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`);
}

/** Plain digits, or thousands set apart by commas or underscores. */
export function wholeNumber(min: number, max: number): Parser<number> {
  return (text) => {
    const isWhole = /^(\d+|[1-9]\d{0,2}([,_]\d{3})+)$/.test(text.trim());
    const value = isWhole ? Number(text.replace(/[,_]/g, "")) : NaN;
    return value >= min && value <= max ? value : expected(`a whole number from ${min} to ${max}`);
  };
}

export const positiveNumber: Parser<number> = (text) =>
  Number(text) > 0 && Number.isFinite(Number(text))
    ? Number(text)
    : expected("a number above 0, such as 12.5");

/** Below 1 it would demand a gain, and is far more likely to be 10% written as 0.1. */
export const slowdownRatio: Parser<number> = (text) =>
  Number(text) >= 1 && Number.isFinite(Number(text))
    ? Number(text)
    : expected("a ratio of 1 or more, such as 1.1 for 10% slower");

export const nonBlank: Parser<string> = (text) =>
  text.trim() === "" ? expected("something other than blanks") : text;

export function oneOf<Name extends string>(names: readonly Name[]): Parser<Name> {
  return (text) => names.find((name) => name === text.trim()) ?? expected(`one of ${names.join(", ")}`);
}

/** "a,b,c". */
export function listOf<Value>(parse: Parser<Value>): Parser<Value[]> {
  return (text) => text.split(",").map(parse);
}

/** Numbers and inclusive ranges, such as "1,5,10-20". */
export function numberList(min: number, max: number): Parser<number[]> {
  const parse = wholeNumber(min, max);
  return (text) => {
    if (/\d,0\d\d/.test(text)) expected("commas only between values: write 10000 or 10_000");
    const values: number[] = [];
    for (const item of text.split(",")) {
      const [, from = item, to = item] = /^(.+)-(.+)$/.exec(item) ?? [];
      const [first, last] = [parse(from), parse(to)];
      if (last < first) expected("a range that rises, such as 1-50");
      if (values.length + last - first >= MAX_LIST_VALUES) expected(`at most ${MAX_LIST_VALUES} values`);
      for (let value = first; value <= last; value++) values.push(value);
    }
    return values;
  };
}
