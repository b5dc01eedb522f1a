import { z } from "zod";
import {
  type Content,
  CONTENT_FILES,
  type ContentFiles,
  contentSchema,
  REQUIRED_CONTENT_FILES,
} from "./files.ts";
import { latestVersion, migrate, type Migration, type UncheckedJson } from "./migrations.ts";
import { referenceFaults } from "./reference-checks.ts";
import { escapeControls, MAX_FAULTS, pathText, type SchemaFault, validate } from "./validation.ts";

/** Each takes the files by their names without ".json". */
const MIGRATIONS: Migration[] = [];

export interface ContentProblem {
  file: string;
  /** Such as "templates[2].hp"; empty for the file as a whole. */
  path: string;
  /** Such as "expected at least 1, found 0". */
  expected: string;
}

export type ContentCheck = { ok: true; content: Content } | { ok: false; problems: ContentProblem[] };

/** Checks ranges and keys first and, if those hold, the references between entries. It stops at `MAX_FAULTS`. */
export function checkContent(files: ContentFiles): ContentCheck {
  const misnamed = fileNameProblems(Object.keys(files));
  if (misnamed.length > 0) return { ok: false, problems: misnamed.slice(0, MAX_FAULTS) };

  const parts = Object.entries(files).map(([file, json]) => [file.replace(/\.json$/, ""), json]);
  const stored: UncheckedJson = Object.fromEntries(parts);
  const version = z.int().min(1).catch(1).parse(stored.manifest?.version);
  const migrated = migrate(MIGRATIONS, version, stored);
  if (!migrated) {
    const expected = `expected at most ${latestVersion(MIGRATIONS)}, found ${version}, which needs a newer Endgate`;
    return { ok: false, problems: [{ file: "manifest.json", path: "version", expected }] };
  }
  const shaped = validate(contentSchema, migrated);
  if (!shaped.ok) return { ok: false, problems: shaped.faults.map(locate) };

  const problems = [...referenceFaults(shaped.value)].slice(0, MAX_FAULTS).map(locate);
  if (problems.length > 0) return { ok: false, problems };
  for (const part of Object.values(shaped.value)) delete part?.$schema;
  delete shaped.value.manifest.version;
  return { ok: true, content: shaped.value };
}

export function describeProblem({ file, path, expected }: ContentProblem): string {
  return `${escapeControls(file)}${path && `, at ${path}`}: ${expected}.`;
}

function fileNameProblems(given: string[]): ContentProblem[] {
  const missing = REQUIRED_CONTENT_FILES.filter((file) => !given.includes(file));
  const strays = given.filter((file) => !CONTENT_FILES.includes(file));
  return [
    ...missing.map((file) => ({ file, path: "", expected: "expected this file, but it is missing" })),
    ...strays.map((file) => ({ file, path: "", expected: `expected only ${CONTENT_FILES.join(", ")}` })),
  ];
}

function locate({ path: [part, ...path], expected }: SchemaFault): ContentProblem {
  return { file: `${String(part)}.json`, path: pathText(path), expected };
}
