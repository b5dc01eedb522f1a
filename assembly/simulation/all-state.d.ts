// scripts/build/state-walk.ts writes this module from the rest of the source.

/** A digest of the source, the same for every engine. */
export const BUILD_ID: i32;

/** Each passes that part of every state object to `carrier`. */
export function carryNumbers(): void;
export function carryColumns(): void;
