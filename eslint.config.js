import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const PORTABLE = "The host runs in any runtime and must give the same game in each.";

export default defineConfig(
  globalIgnores(["dist", "host/engine/built", ".cache", "coverage"]),
  js.configs.recommended,
  typescript.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ["**/*.js", "test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  {
    // AssemblyScript has no constant objects, so its limits and bit fields are enums.
    files: ["assembly/**"],
    rules: {
      "@typescript-eslint/no-duplicate-enum-values": "off",
      "@typescript-eslint/prefer-literal-enum-member": ["error", { allowBitwiseExpressions: true }],
    },
  },
  {
    files: ["host/**", "content/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[
          ...["Date", "performance", "setTimeout", "setInterval", "setImmediate"],
          ...["process", "Buffer", "fetch", "WebSocket", "crypto", "window", "document"],
        ].map((name) => ({ name, message: PORTABLE })),
      ],
      // ECMAScript lets runtimes round these as they like.
      "no-restricted-properties": [
        "error",
        ...[
          "random",
          "pow",
          "exp",
          "log",
          "log2",
          "log10",
          "sin",
          "cos",
          "tan",
          "atan2",
          "hypot",
          "cbrt",
        ].map((property) => ({ object: "Math", property, message: PORTABLE })),
      ],
    },
  },
);
