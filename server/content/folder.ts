/** Reads mods from their folders, and says in which file and line a problem lies. */
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { MAX_MODS } from "../../content/check.ts";
import { REQUIRED_CONTENT_FILES } from "../../content/files.ts";
import { isWholeContent } from "../../content/mods.ts";
import { MAX_FAULTS, quote } from "../../content/validation.ts";
import {
  checkContent,
  CONTENT_FILES,
  type ContentFiles,
  type ContentProblem,
  contentWarnings,
} from "../../host/index.ts";
import { rethrowAsUserError, UserError } from "../common/user-error.ts";
import { type JsonFile, readJsonFile } from "./json-file.ts";

interface Folder {
  path: string;
  read: Map<string, JsonFile>;
  files: ContentFiles;
  /** JSON files in it that are no part of the content. */
  ignored: string[];
}

export interface FolderContent {
  /** Whole content, with the mods merged, as `createGame` takes it. */
  files: ContentFiles;
  /** False if the first folder is whole content. */
  isOnStock: boolean;
  /** A line for each file that the game does not read, and each field that has no effect. */
  warnings(): string[];
}

/** 'templates[2].hp' is ["templates", "2", "hp"], and 'templates["a-b"]' is ["templates", "a-b"]. */
const stepsOf = (path: string): string[] => path.match(/[^.[\]"]+/g) ?? [];

/** Reads, merges and checks folders. The error has a line for each problem: the file, the place, and what was expected. */
export async function readContentFolders(paths: readonly string[]): Promise<FolderContent> {
  if (paths.length > MAX_MODS) throw new UserError(`Give at most ${MAX_MODS} content folders.`);
  const folders: Folder[] = [];
  for (const path of paths) folders.push(await readFolder(path));
  const mods = folders.map(({ files }) => files);

  const check = checkContent(mods);
  if (!check.ok) {
    const lines = check.problems.map((problem) => describeInFolder(folders, problem));
    if (lines.length === MAX_FAULTS) lines.push("The check stopped here, so there may be more.");
    throw new UserError([...lines, ...hintsFor(folders, check.problems)].join("\n"));
  }
  return {
    files: check.files,
    isOnStock: !mods.some(isWholeContent),
    warnings: () => [
      ...folders.flatMap(({ path, ignored }) =>
        ignored.map((name) => `${path}: warning: the game does not read ${quote(name)}.`),
      ),
      ...contentWarnings(mods).map((warning) => describeInFolder(folders, warning, "warning: ")),
    ],
  };
}

async function readFolder(path: string): Promise<Folder> {
  const present = await readdir(path).catch(rethrowAsUserError(`read the content folder ${path}`));
  const read = new Map<string, JsonFile>();
  for (const file of CONTENT_FILES.filter((it) => present.includes(it)))
    read.set(file, await readJsonFile(join(path, file)));
  const ignored = present.filter((name) => /^[^.].*\.json(\.txt|c)?$/i.test(name) && !read.has(name));

  // The stock file would silently take the place of one that is all but named right.
  const meant = (name: string): string => name.toLowerCase().replace(/\.json.*/, ".json");
  const misnamed = ignored.find((name) => CONTENT_FILES.includes(meant(name)) && !read.has(meant(name)));
  const files = Object.fromEntries([...read].map(([file, { value }]) => [file, value]));
  if (misnamed && !isWholeContent(files))
    throw new UserError(`${join(path, misnamed)} is not read; name it ${meant(misnamed)}.`);
  if (read.size === 0)
    throw new UserError(
      `${path} holds none of ${CONTENT_FILES.join(", ")}; "endgate content init" starts a mod.`,
    );
  return { path, read, files, ignored };
}

function describeInFolder(folders: Folder[], problem: ContentProblem, label = ""): string {
  const { mod = 0, file, path, expected } = problem;
  const folder = folders[mod] as Folder;
  const line = folder.read.get(file)?.lineOf(stepsOf(path));
  const at = path && `at ${path}, `;
  return line === undefined
    ? `${folder.path}: ${label}${file && `in the ${file} that it builds on, `}${at}${expected}.`
    : `${join(folder.path, file)}:${line}: ${label}${at}${expected}.`;
}

/** For a folder that may have been taken as whole or as partial against its author's intent, or a list meant to add. */
function hintsFor(folders: Folder[], problems: ContentProblem[]): string[] {
  const { path, files } = folders[problems[0]?.mod ?? 0] as Folder;
  if (isWholeContent(files)) {
    const lacksSections = problems.some(
      (it) => /^\w+$/.test(it.path) && it.expected.endsWith("found nothing"),
    );
    return lacksSections || problems[0]?.file === ""
      ? [
          `${path} is whole content, since it has every required file. If it holds only changes, put "partial": true in its manifest.json.`,
        ]
      : [];
  }
  const missing = REQUIRED_CONTENT_FILES.filter((file) => !(file in files));
  if (missing.length > 0 && missing.length < REQUIRED_CONTENT_FILES.length / 2)
    return [`${path} lacks ${missing.join(", ")}, so it was taken as changes to the content before it.`];
  return Object.entries(files).flatMap(([file, json]) =>
    Object.entries(typeof json === "object" ? (json ?? {}) : {})
      .filter(([, list]) => Array.isArray(list) && typeof list[0]?.id === "string")
      .map(
        ([name, [{ id }]]) =>
          `${join(path, file)} replaces all of ${quote(name)}, since it gives a list. To change or add one entry, write { ${quote(id)}: { … } } instead.`,
      ),
  );
}
