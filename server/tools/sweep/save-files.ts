/** The saves that a sweep begins from, and those that it keeps. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createGame, type Save } from "../../../host/index.ts";
import { readTextFile } from "../../common/text-file.ts";
import { rethrowAsUserError, UserError } from "../../common/user-error.ts";
import type { SweepJob } from "./run.ts";

/** Each file as a save of today's version, after a check that it opens under this content. */
export async function readSaves(paths: readonly string[], content: SweepJob["content"]): Promise<Save[]> {
  const game = await createGame({ content });
  const saves: Save[] = [];
  for (const path of paths) {
    const loaded = game.call("save.load", { save: await readTextFile(path) });
    const save = loaded.ok ? game.call("save.export") : loaded;
    if (!save.ok) throw new UserError(`Cannot play on from ${path}. ${save.message}`);
    saves.push(save.value);
  }
  return saves;
}

/** Makes the folder before the long work begins, and returns what writes saves there. */
export async function prepareSaveFolder(
  folder: string,
  bot: string,
): Promise<(saves: Save[]) => Promise<void>> {
  await mkdir(folder, { recursive: true }).catch(rethrowAsUserError(`make ${folder}`));
  return async (saves) => {
    for (const save of saves) {
      const path = join(folder, `${bot}-${save.difficulty}-seed-${save.seed}-wave-${save.currentWave}.json`);
      await writeFile(path, JSON.stringify(save)).catch(rethrowAsUserError(`write ${path}`));
    }
  };
}
