import { access, constants, stat, writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { rethrowAsUserError, UserError } from "../../common/user-error.ts";
import { Html } from "./html.ts";

const FORMATS = {
  html: { name: "report", endings: [".html", ".htm"] },
  csv: { name: "CSV", endings: [".csv"] },
  markdown: { name: "Markdown", endings: [".md", ".markdown"] },
};

/**
 * Checks the place before the long work begins, and returns what writes there; null without a path. So that a slip
 * loses nothing, it replaces only a file that is empty or named for the format.
 */
export async function prepareReportFile(
  path: string | undefined,
  format: keyof typeof FORMATS = "html",
): Promise<((content: Html | string) => Promise<void>) | null> {
  if (path === undefined) return null;
  const { name, endings } = FORMATS[format];
  const refuse = (cause: string): never => {
    throw new UserError(`Cannot write ${path}: ${cause}.`);
  };
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory() || /[\\/]$/.test(path)) refuse("it is a folder");
  if (existing?.size && !endings.includes(extname(path).toLowerCase()))
    refuse(`the ${name} replaces only a file whose name ends in ${endings[0]}`);
  if (existing) await access(path, constants.W_OK).catch(rethrowAsUserError(`write ${path}`));
  else
    await access(`${dirname(path)}/`, constants.W_OK).catch(rethrowAsUserError(`write in ${dirname(path)}`));

  return async (content) => {
    const text = content instanceof Html ? content.markup : content;
    await writeFile(path, text).catch(rethrowAsUserError(`write ${path}`));
    console.error(`The ${name} is in ${path}`);
  };
}
