// The setup script loads this before anything is installed, and on any Node, so it is plain and old JavaScript.
import { createRequire } from "node:module";

/**
 * Why this Node is outside the range, as a sentence, or null if it is inside.
 * @param {string} version
 * @param {string} range Terms such as `^20.19.0` and `>=22.12.0`, with `||` between them.
 * @returns {string | null}
 */
export function nodeVersionError(version, range) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const terms = range.split("||").map((term) => {
    const [, operator, from, fromMinor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(term.trim()) || [];
    if (!operator) throw new Error(`Cannot read "${term}" in the engines of package.json.`);
    const isOpen = operator === ">=";
    return {
      fits: major === Number(from) ? minor >= Number(fromMinor) : isOpen && major > Number(from),
      words: `${from}.${fromMinor} or ${isOpen ? "anything later" : `a later ${from}`}`,
    };
  });
  if (terms.some(({ fits }) => fits)) return null;
  return `Endgate needs Node ${terms.map(({ words }) => words).join(", or ")}, but this is Node ${version}.`;
}

/** Ends the process with a sentence, unless package.json's `engines` allow this Node. */
export function requireSupportedNode() {
  const { engines } = createRequire(import.meta.url)("endgate/package.json");
  const refusal = nodeVersionError(process.versions.node, engines.node);
  if (refusal === null) return;
  console.error(refusal);
  process.exit(1);
}
