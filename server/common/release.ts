import { createRequire } from "node:module";

/** The package's own. */
export const { description: DESCRIPTION, version: RELEASE }: Record<"description" | "version", string> =
  createRequire(import.meta.url)("endgate/package.json");
