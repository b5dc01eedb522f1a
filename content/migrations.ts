/** How every stored format moves on: saves, replays, room data and content each keep a list of these. */

/** Parsed JSON that has not been checked yet. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A migration works on a shape that no longer has a type.
export type UncheckedJson = Record<string, any>;

/** From one version to the next. It leaves its input alone, and is never changed once released. */
export type Migration = (old: UncheckedJson) => UncheckedJson;

/** The first migration leads from version 1 to version 2. */
export const latestVersion = (migrations: readonly Migration[]): number => migrations.length + 1;

/**
 * The data at the latest version, or null if it is from a newer release. What is too damaged to migrate comes back
 * as far as it got, so that the schema can say what is wrong with it.
 */
export function migrate(
  migrations: readonly Migration[],
  version: number,
  data: UncheckedJson,
): UncheckedJson | null {
  if (version > latestVersion(migrations)) return null;
  for (const migration of migrations.slice(version - 1)) {
    try {
      data = migration(data);
    } catch {
      break;
    }
  }
  return data;
}
