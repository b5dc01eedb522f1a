/**
 * Undo steps from before a checkpoint, as a replay carries them. Each end of a step is written as what differs from
 * a run that the reader has, so a step costs what it changed and not the size of the village.
 */
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { validate } from "../../content/validation.ts";
import { exceededJsonLimit } from "../common/json-limits.ts";
import { LIMITS } from "../common/limits.ts";
import { isSameRun, type Run, type RunContext } from "../state/run.ts";
import type { UndoStep } from "../state/undo-history.ts";
import { type Village, villageSchema } from "../state/village-schema.ts";
import { compressJson, decompressJson } from "./compression.ts";
import { readRun } from "./restore-save.ts";
import { saveOf } from "./save.ts";

const LISTS = villageSchema.keyof().options;

const index = z.int().min(0).max(LIMITS.wallCells);
/** A part of a list: the base's entries from one index up to another, or an entry in full. */
const part = z.union([z.tuple([index, index]), z.looseObject({})]);
/** The keys of a run that differ from its base's. The run that it makes is checked as a save. */
const change = z.looseObject({
  village: z.partialRecord(z.enum(LISTS), boundedList(part, 0, LIMITS.wallCells)),
});
const changes = z.strictObject({ from: change, to: change });

type Part = [start: number, end: number] | object;

export function packStep({ from, to }: UndoStep, now: Run): string {
  return compressJson({ from: changeOf(now, from), to: changeOf(from, to) });
}

/** Whether the packed step is this one. */
export function isSameStep(own: UndoStep | undefined, packed: string, now: Run): boolean {
  const step = unpackStep(packed, now);
  return Boolean(own && step && isSameRun(own.from, step.from) && isSameRun(own.to, step.to));
}

/** Null if no game could have held it. */
export function readStep(context: RunContext, packed: string): UndoStep | null {
  const step = unpackStep(packed, context.run);
  const [from, to] = step ? [checked(context, step.from), checked(context, step.to)] : [];
  return from && to ? { from, to } : null;
}

/** Runs share what they have in common, so identity finds what has changed. */
function changeOf(base: Run, run: Run): object {
  const keys = Object.entries(run).filter(([key, value]) => value !== base[key as keyof Run]);
  const lists = LISTS.filter((list) => run.village[list] !== base.village[list]);
  const village = lists.map((list) => [list, partsOf(base.village[list], run.village[list])]);
  return { ...Object.fromEntries(keys), village: Object.fromEntries(village) };
}

function partsOf(base: readonly object[], list: readonly object[]): Part[] {
  const places = new Map(base.map((entry, place) => [entry, place]));
  const parts: Part[] = [];
  for (const entry of list) {
    const [place, last] = [places.get(entry), parts.at(-1)];
    if (place === undefined) parts.push(entry);
    else if (Array.isArray(last) && last[1] === place) last[1]++;
    else parts.push([place, place + 1]);
  }
  return parts;
}

/** Its runs are yet to be checked. */
function unpackStep(packed: string, now: Run): UndoStep | null {
  const text = decompressJson(packed);
  if (text === null || exceededJsonLimit(text)) return null;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return null;
  }
  const step = validate(changes, json);
  if (!step.ok) return null;
  const from = changed(now, step.value.from);
  const to = from && changed(from, step.value.to);
  return to && { from, to };
}

function changed(base: Run, { village: lists, ...keys }: z.infer<typeof change>): Run | null {
  const village: Record<keyof Village, readonly object[]> = { ...base.village };
  for (const list of LISTS) {
    const parts = lists[list];
    if (!parts) continue;
    const entries: object[] = [];
    for (const part of parts) {
      for (const entry of Array.isArray(part) ? base.village[list].slice(...part) : [part])
        entries.push(entry);
      if (entries.length > LIMITS.wallCells) return null;
    }
    village[list] = entries;
  }
  return { ...base, ...keys, seed: base.seed, village } as Run;
}

/** It keeps the village that it was given, whose parts the other steps share. */
function checked(context: RunContext, run: Run): Run | null {
  const restored = readRun(context, saveOf({ ...context, run }, 0));
  return restored.ok ? { ...restored.value.run, village: run.village } : null;
}
