/** Starts a content folder for a modder. */
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { modJsonSchemas } from "../../content/mod-schemas.ts";
import { name as nameSchema } from "../../content/schemas/shared-fields.ts";
import { CONTENT_FILES, contentJsonSchemas, stockContentFiles } from "../../host/index.ts";
import { rethrowAsUserError, UserError } from "../common/user-error.ts";

const SCHEMA_FOLDER = "schemas";

const schemaPath = (file: string): string => `${SCHEMA_FOLDER}/${file.replace(/json$/, "schema.json")}`;

/** Files that change nothing yet, and a manifest that names the mod after its folder. */
function emptyModFiles(folder: string): Record<string, object> {
  const name = nameSchema.catch("My mod").parse(basename(resolve(folder)));
  return {
    ...Object.fromEntries(CONTENT_FILES.map((file) => [file, {}])),
    "manifest.json": { name, partial: true },
  };
}

/** Writes the stock content or an empty partial mod, with JSON Schemas; or nothing if any of their names is taken. */
export async function writeContentFolder(folder: string, { partial = false } = {}): Promise<void> {
  const contents = Object.entries(partial ? emptyModFiles(folder) : stockContentFiles()).map(
    ([file, json]) => [file, { $schema: `./${schemaPath(file)}`, ...json }] as const,
  );
  const schemas = Object.entries(partial ? modJsonSchemas() : contentJsonSchemas()).map(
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
