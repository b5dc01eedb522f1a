import { access, constants, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { rethrowAsUserError, UserError } from "../../common/user-error.ts";
import type { Html } from "./html.ts";

/** Checks the place before the long work begins, and returns what writes the page there; null without a path. */
export async function prepareReportFile(
  path: string | undefined,
): Promise<((page: Html) => Promise<void>) | null> {
  if (path === undefined) return null;
  const refuse = (cause: string): never => {
    throw new UserError(`Cannot write ${path}: ${cause}.`);
  };
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory() || /[\\/]$/.test(path)) refuse("it is a folder");
  if (existing && !/\.html?$/i.test(path)) refuse("a report replaces only a file whose name ends in .html");
  await access(`${dirname(path)}/`, constants.W_OK).catch(rethrowAsUserError(`write in ${dirname(path)}`));

  return async (page) => {
    await writeFile(path, page.markup).catch(rethrowAsUserError(`write ${path}`));
    console.error(`The report is in ${path}`);
  };
}
