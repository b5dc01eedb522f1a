import { Status } from "./built/abi.ts";

const REFUSALS = {
  [Status.BadArgument]: ["bad_argument", "a value is out of range, or an id is unknown"],
  [Status.WrongOrder]: ["wrong_order", "the world is not in a state for it"],
  [Status.Full]: ["full", "there is no room for another"],
  [Status.Blocked]: ["blocked", "the place is blocked"],
  [Status.Occupied]: ["occupied", "something stands there"],
  [Status.Unreachable]: ["unreachable", "there is no way there"],
  [Status.Downed]: ["downed", "it has fallen"],
  [Status.Cooling]: ["cooling", "it is not ready yet"],
  [Status.NoTarget]: ["no_target", "no goblin is in range"],
  [Status.Overflow]: ["overflow", "a route costs more than the limit, about 15,000 km of open ground"],
  [Status.OutOfRange]: ["out_of_range", "the place is too far away"],
  [Status.Damaged]: ["damaged", "it is damaged, cut short or no snapshot"],
  [Status.OtherBuild]: ["other_build", "it was taken by another build of the core"],
  [Status.OtherWorld]: ["other_world", "it is of a world with another size, window or limits"],
  [Status.OtherTerrain]: ["other_terrain", "it is of a world with other terrain"],
} as const;

export type CoreErrorCode = (typeof REFUSALS)[keyof typeof REFUSALS][0];

/** A call that the core refused. The battle is as it was. */
export class CoreError extends Error {
  override name = "CoreError";
  readonly code: CoreErrorCode;
  /** For a `bad_argument`: what is at fault, such as `strike.damage`. */
  readonly field: string | undefined;

  constructor(code: CoreErrorCode, message: string, field?: string) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

/** Passes on an export's result, or throws its refusal. `action` completes "Cannot …". */
export function orThrow(result: number, action: string): number {
  if (result >= 0) return result;
  const [code, cause] = REFUSALS[result as keyof typeof REFUSALS];
  throw new CoreError(code, `Cannot ${action}: ${cause}.`);
}

/** As `orThrow`, for a call that can run out of room. `limit` says of what, and completes "Cannot …: …". */
export function orThrowIfFull(result: number, action: string, limit: string): number {
  if (result === Status.Full) throw new CoreError("full", `Cannot ${action}: ${limit}.`);
  return orThrow(result, action);
}

/** The answer to a question, which may be one of the `expected` refusals. Any other is thrown. */
export function toAnswer<Code extends CoreErrorCode>(
  result: number,
  action: string,
  expected: Code[],
): "ok" | Code {
  const code = expected.find((code) => result < 0 && code === REFUSALS[result as keyof typeof REFUSALS][0]);
  if (code === undefined) orThrow(result, action);
  return code ?? "ok";
}
