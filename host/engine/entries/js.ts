/** `endgate/core/js`: that engine alone. */
import { defineEntry } from "../entry.ts";
import { loadJs } from "../js-engine.ts";

export * from "../api.ts";

export const { createCore, reserveCore, solveField } = defineEntry({ js: loadJs });
