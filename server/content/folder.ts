/** Content as a folder of files, for modders. */
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { REQUIRED_CONTENT_FILES } from "../../content/files.ts";
import { MAX_FAULTS } from "../../content/validation.ts";
import { checkContent, CONTENT_FILES, contentJsonSchemas, stockContentFiles } from "../../host/index.ts";
import { rethrowAsUserError, UserError } from "../common/user-error.ts";
import { type JsonFile, readJsonFile } from "./json-file.ts";

const SCHEMA_FOLDER = "schemas";

export interface ContentFolder {
  /** What `createGame` takes. */
  files: Record<string, unknown>;
  /** JSON files in the folder that are no part of the content. */
  ignored: string[];
}

const schemaPath = (file: string): string => `${SCHEMA_FOLDER}/${file.replace(/json$/, "schema.json")}`;

/** "templates[2].hp" is ["templates", 2, "hp"]. */
const stepsOf = (path: string): (string | number)[] =>
  (path.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));

/** Writes the stock content and its JSON Schemas, or nothing if any of their names is taken. */
export async function writeContentFolder(folder: string): Promise<void> {
  const contents = Object.entries(stockContentFiles()).map(
    ([file, json]) => [file, { $schema: `./${schemaPath(file)}`, ...json }] as const,
  );
  const schemas = Object.entries(contentJsonSchemas()).map(
    ([file, json]) => [schemaPath(file), json] as const,
  );

  await mkdir(folder, { recursive: true }).catch(rethrowAsUserError(`make the folder ${folder}`));
  const present = await readdir(folder).catch(rethrowAsUserError(`read ${folder}`));
  const taken = present.find((name) => [...CONTENT_FILES, SCHEMA_FOLDER].includes(name.toLowerCase()));
  if (taken) throw new UserError(`${join(folder, taken)} exists, so nothing was written; name a new folder.`);

  await mkdir(join(folder, SCHEMA_FOLDER)).catch(rethrowAsUserError(`write in ${folder}`));
  for (const [file, json] of [...contents, ...schemas]) {
    const path = join(folder, file);
    await writeFile(path, `${JSON.stringify(json, null, 2)}\n`, { flag: "wx" }).catch(
      rethrowAsUserError(`write ${path}`),
    );
  }
}

/** Reads and checks a folder. The error has a line for each problem: the file, the place, and what was expected. */
export async function readContentFolder(folder: string): Promise<ContentFolder> {
  const present = await readdir(folder).catch(rethrowAsUserError(`read the content folder ${folder}`));
  const missing = REQUIRED_CONTENT_FILES.filter((file) => !present.includes(file));
  if (missing.length > 0) {
    throw new UserError(
      `${folder} lacks ${missing.join(", ")}; "endgate content init" writes a whole folder.`,
    );
  }

  const read = new Map<string, JsonFile>();
  for (const file of CONTENT_FILES.filter((it) => present.includes(it)))
    read.set(file, await readJsonFile(join(folder, file)));
  const files = Object.fromEntries([...read].map(([file, { value }]) => [file, value]));

  const check = checkContent(files);
  if (check.ok)
    return { files, ignored: present.filter((name) => /^[^.].*\.json$/i.test(name) && !read.has(name)) };
  const lines = check.problems.map(({ file, path, expected }) => {
    const line = read.get(file)?.lineOf(stepsOf(path));
    return `${join(folder, file)}:${line}: ${path && `at ${path}, `}${expected}.`;
  });
  if (lines.length === MAX_FAULTS) lines.push("The check stopped here, so there may be more.");
  throw new UserError(lines.join("\n"));
}
