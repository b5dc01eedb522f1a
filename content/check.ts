import { z } from "zod";
import {
  type Content,
  CONTENT_FILES,
  type ContentFiles,
  contentSchema,
  REQUIRED_CONTENT_FILES,
} from "./files.ts";
import { latestVersion, migrate, type Migration, type UncheckedJson } from "./migrations.ts";
import { isWholeContent, ModMerge } from "./mods.ts";
import { referenceFaults } from "./reference-checks.ts";
import { stockContentFiles } from "./stock.ts";
import { unusedFields } from "./unused-fields.ts";
import { escapeControls, MAX_FAULTS, pathText, type SchemaFault, validate } from "./validation.ts";

/** Each takes the files by their names without ".json". */
const MIGRATIONS: Migration[] = [];

export const MAX_MODS = 64;

/** Whole content, or a list of mods to lay in order over the stock content. The first of a list may be whole. */
export type ContentSource = ContentFiles | readonly ContentFiles[];

export interface ContentProblem {
  /** For a list of mods: the index of the one that brought it about. */
  mod?: number;
  /** Empty for a mod as a whole. */
  file: string;
  /** Such as "templates[2].hp", or "templates.GoblinScout.hp" in a partial mod; empty for the file as a whole. */
  path: string;
  /** Such as "expected at least 1, found 0". */
  expected: string;
}

/** `files` is whole content, with any mods merged. */
export type ContentCheck =
  { ok: true; content: Content; files: ContentFiles } | { ok: false; problems: ContentProblem[] };

/** The content as it stands after one mod. */
interface Stage {
  content: Content;
  files: ContentFiles;
  /** Takes a fault whose path begins with a file's name. */
  locate(fault: SchemaFault): ContentProblem;
}

/**
 * Checks ranges and keys first and, if those hold, the references between entries. It stops at `MAX_FAULTS`.
 * The content must be valid after each mod of a list.
 */
export function checkContent(source: ContentSource): ContentCheck {
  const { stages, problems } = stagesOf(source);
  const last = stages.at(-1);
  return last && problems.length === 0
    ? { ok: true, content: last.content, files: last.files }
    : { ok: false, problems: problems.slice(0, MAX_FAULTS) };
}

/** The fields that have no effect where they stand. The content plays all the same. Invalid content gives none. */
export function contentWarnings(source: ContentSource): ContentProblem[] {
  const { stages, problems } = stagesOf(source);
  let warnings = new Map<string, ContentProblem>();
  for (const { content, locate } of problems.length === 0 ? stages : []) {
    const earlier = warnings;
    warnings = new Map(
      unusedFields(content).map(({ key, fault }) => [key, earlier.get(key) ?? locate(inFile(fault))]),
    );
  }
  return [...warnings.values()];
}

export function describeProblem({ mod, file, path, expected }: ContentProblem): string {
  const places = [mod !== undefined && `mods[${mod}]`, escapeControls(file), path && `at ${path}`];
  return `${places.filter(Boolean).join(", ")}: ${expected}.`;
}

function stagesOf(source: ContentSource): { stages: Stage[]; problems: ContentProblem[] } {
  const stages: Stage[] = [];
  const addStage = (files: ContentFiles, locate: Stage["locate"]): ContentProblem[] => {
    const checked = checkFiles(files);
    if (!checked.ok) return checked.faults.map(locate);
    stages.push({ content: checked.value, files, locate });
    return [];
  };
  const addMod = (files: ContentFiles, mod: number): ContentProblem[] => {
    const locate = (fault: SchemaFault): ContentProblem => ({ mod, ...toProblem(fault) });
    const refuse = (expected: string): ContentProblem[] => [{ mod, file: "", path: "", expected }];
    if (mod === MAX_MODS) return refuse(`expected at most ${MAX_MODS} mods`);
    if (typeof files !== "object" || files === null || Array.isArray(files))
      return refuse("expected an object of files by name");
    if (isWholeContent(files)) {
      return mod === 0
        ? addStage(files, locate)
        : refuse("expected a partial mod, since whole content would replace the mods before it");
    }
    const merge = new ModMerge(stages.at(-1)?.files ?? stockContentFiles(), files);
    if (merge.faults.length > 0) return merge.faults.map(locate);
    return addStage(merge.files, (fault) => locate({ ...fault, path: merge.pathInMod(fault.path) }));
  };

  if (!isList(source)) return { stages, problems: addStage(source, toProblem) };
  if (source.length === 0) return stagesOf(stockContentFiles());
  for (const [mod, files] of source.entries()) {
    const problems = addMod(files, mod);
    if (problems.length > 0) return { stages, problems };
  }
  return { stages, problems: [] };
}

const isList = (source: ContentSource): source is readonly ContentFiles[] => Array.isArray(source);

/** Each fault's path begins with its file's name. */
function checkFiles(
  files: ContentFiles,
): { ok: true; value: Content } | { ok: false; faults: SchemaFault[] } {
  const misnamed = fileNameFaults(Object.keys(files));
  if (misnamed.length > 0) return { ok: false, faults: misnamed.slice(0, MAX_FAULTS) };

  const parts = Object.entries(files).map(([file, json]) => [file.replace(/\.json$/, ""), json]);
  const stored: UncheckedJson = Object.fromEntries(parts);
  const version = z.int().min(1).catch(1).parse(stored.manifest?.version);
  const migrated = migrate(MIGRATIONS, version, stored);
  if (!migrated) {
    const expected = `expected at most ${latestVersion(MIGRATIONS)}, found ${version}, which needs a newer Endgate`;
    return { ok: false, faults: [{ path: ["manifest.json", "version"], expected }] };
  }
  const shaped = validate(contentSchema, migrated);
  const faults = shaped.ok ? [...referenceFaults(shaped.value)] : shaped.faults;
  if (!shaped.ok || faults.length > 0) return { ok: false, faults: faults.slice(0, MAX_FAULTS).map(inFile) };

  for (const part of Object.values(shaped.value)) delete part?.$schema;
  delete shaped.value.manifest.version;
  delete shaped.value.manifest.partial;
  return shaped;
}

function fileNameFaults(given: string[]): SchemaFault[] {
  const missing = REQUIRED_CONTENT_FILES.filter((file) => !given.includes(file));
  const strays = given.filter((file) => !CONTENT_FILES.includes(file));
  return [
    ...missing.map((file) => ({ path: [file], expected: "expected this file, but it is missing" })),
    ...strays.map((file) => ({ path: [file], expected: `expected only ${CONTENT_FILES.join(", ")}` })),
  ];
}

function inFile({ path: [part, ...path], expected }: SchemaFault): SchemaFault {
  return { path: [`${String(part)}.json`, ...path], expected };
}

function toProblem({ path: [file, ...path], expected }: SchemaFault): ContentProblem {
  return { file: String(file), path: pathText(path), expected };
}
