import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

const inDocs = readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`);
export const PAGES = ["README.md", "examples/README.md", ...inDocs.filter((name) => name.endsWith(".md"))];

export const read = (page: string) => readFileSync(join(ROOT, page), "utf8");

export const CODE_BLOCK = /^```(\w*)\n(.*?)^```/gms;

/** The code blocks of one language on a page. */
export const samples = (page: string, language: string) =>
  [...read(page).matchAll(CODE_BLOCK)].filter((block) => block[1] === language).map((block) => block[2]);
